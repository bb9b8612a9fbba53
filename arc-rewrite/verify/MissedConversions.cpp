#include "verify/MissedConversions.h"

#include "model/DialectVisitor.h"
#include "verify/RuntimeDeclarations.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

constexpr StringRef converterName = "ConvertIfManaged";

/// Whether the converter met the built-in comma, perhaps inside others.
bool passedConverter(const Expr* value) {
  const auto* comma = dyn_cast<BinaryOperator>(value->IgnoreImplicit()->IgnoreParenImpCasts());
  if (!comma || !comma->isCommaOp())
    return false;
  const CXXRecordDecl* left = comma->getLHS()->getType()->getAsCXXRecordDecl();
  return (left && isInRuntimeNamespace(left) && left->getName() == converterName) ||
         passedConverter(comma->getRHS());
}

class MissedConversionFinder : public DialectVisitor {
public:
  MissedConversionFinder(const Unit& unit, UserLines& lines, std::vector<Objection>& found)
      : DialectVisitor(unit), lines_(lines), found_(found) {}

  bool VisitCXXMemberCallExpr(CXXMemberCallExpr* call) override {
    if (isa_and_nonnull<CXXConversionDecl>(call->getDirectCallee()) &&
        isManagedPointerOrSlot(call->getType()) &&
        passedConverter(call->getImplicitObjectArgument()) &&
        !isManagedPointerOrSlot(call->getImplicitObjectArgument()->getType()))
      found_.push_back({{lines_.of(call->getBeginLoc(), unit().sources),
                         "the output cannot tell which managed pointer this class converts to; "
                         "call a named function"}});
    return true;
  }

private:
  UserLines& lines_;
  std::vector<Objection>& found_;
};

} // namespace

std::vector<Objection> findMissedConversions(const Unit& output, UserLines& lines) {
  std::vector<Objection> found;
  const auto* runtime = memberOf<NamespaceDecl>(output.context.getTranslationUnitDecl(), "arc");
  if (const auto* converter = memberOf<CXXRecordDecl>(runtime, converterName);
      converter && converter->isReferenced())
    MissedConversionFinder(output, lines, found).run();
  return found;
}

} // namespace arc_rewrite
