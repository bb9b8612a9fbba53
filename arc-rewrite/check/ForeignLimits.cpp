// Refuses what only the runtime's own objects can do.
#include "check/Expressions.h"
#include "check/ForeignRule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class ForeignLimits : public Rule {
public:
  using Rule::Rule;

  bool VisitFieldDecl(FieldDecl* field) override {
    const auto property =
        isForeignPointer(field->getType()) ? propertyOf(unit(), field) : std::nullopt;
    if (property &&
        (property->copies || (property->atomic && property->ownership == Ownership::Strong)))
      refuse(field->getLocation(), "a property of another library's type can be neither atomic nor "
                                   "'copy'; write '(nonatomic)', and use a mutex to share it");
    return true;
  }

  bool VisitDeclaratorDecl(DeclaratorDecl* declared) override {
    const auto* atomic = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
        declared->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
    if (!isStandard(atomic, {"atomic"}))
      return true;
    const QualType value = atomic->getTemplateArgs()[0].getAsType();
    if (isForeignPointer(value) && ownershipOf(value) == Ownership::Strong)
      refuse(declared->getLocation(), "an atomic cannot count another library's objects; guard a "
                                      "strong slot with a mutex");
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    const QualType from = convertedOperand(cast)->getType();
    const QualType to = cast->getType();
    if (isManagedPointer(from) && isManagedPointer(to) && foreignRootOf(from) != foreignRootOf(to))
      refuse(cast->getSourceRange(), quoted(from) + " and " + quoted(to) +
                                         " are counted in different ways; hold one in a field of "
                                         "the other");
    return true;
  }

  bool VisitCallExpr(CallExpr* call) override {
    const FunctionDecl* callee = call->getDirectCallee();
    if (onlyInspectsPointer(callee) && callee->getName() == "retainCount" &&
        isForeignPointer(call->getArg(0)->IgnoreImpCasts()->getType()))
      refuse(call->getSourceRange(), "only its own library knows this object's count; ask that");
    return true;
  }

private:
  void finish() override {
    for (const WrittenType& written : model().writtenTypes) {
      const CXXRecordDecl* root = foreignRootOf(written.type);
      if (root && written.ownership == Ownership::Weak && !countingMember(root, "WeakReference"))
        findings().refuse(written.core.getSourceRange(),
                          "the ARC_COUNTED of '" + usualNameOf(root) +
                              "' has no 'WeakReference', so this slot could not become nil; use a "
                              "strong or '__unsafe_unretained' one",
                          written.declaration);
    }
  }
};

} // namespace

std::unique_ptr<Rule> ruleForForeignLimits(const Model& model, Findings& findings) {
  return std::make_unique<ForeignLimits>(model, findings);
}

} // namespace arc_rewrite
