// Refuses template arguments that the template cannot honour: weak keys, slots that an atomic would
// copy as bytes, and objects as values.
#include "check/Expressions.h"
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isKeyed(const NamedDecl* container) {
  return isStandard(container, {"set", "multiset", "map", "multimap", "unordered_set",
                                "unordered_multiset", "unordered_map", "unordered_multimap",
                                "flat_set", "flat_multiset", "flat_map", "flat_multimap"});
}

/// Whether the key is weak, or compares by a member that is.
bool isWeakKey(const TemplateArgument& key) {
  if (key.getKind() == TemplateArgument::Pack)
    return llvm::any_of(key.pack_elements(), isWeakKey);
  if (key.getKind() != TemplateArgument::Type)
    return false;
  const QualType type = key.getAsType();
  if (isManagedPointer(type))
    return ownershipOf(type) == Ownership::Weak;
  const auto* parts = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  return isStandard(parts, {"pair", "tuple", "array", "vector", "optional"}) &&
         llvm::any_of(parts->getTemplateArgs().asArray(), isWeakKey);
}

QualType valueTypeOf(const ClassTemplateSpecializationDecl* atomic) {
  return atomic->getTemplateArgs()[0].getAsType();
}

bool isSlot(QualType type, Ownership ownership) {
  return isManagedPointer(type) && ownershipOf(type) == ownership;
}

class TemplateArguments : public Rule {
public:
  using Rule::Rule;

  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc use) override {
    const auto* container =
        dyn_cast_or_null<ClassTemplateSpecializationDecl>(use.getType()->getAsCXXRecordDecl());
    if (isKeyed(container) && (isWeakKey(container->getTemplateArgs()[0]) || spellsWeakKey(use)))
      refuseWeakKey(use.getSourceRange());
    if (isStandard(container, {"atomic", "atomic_ref"}))
      checkAtomic(use.getSourceRange(), container);
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* construction) override {
    const auto* container =
        dyn_cast<ClassTemplateSpecializationDecl>(construction->getConstructor()->getParent());
    if (construction->getType()->getContainedDeducedType() && isKeyed(container) &&
        isWeakKey(container->getTemplateArgs()[0]))
      refuseWeakKey(construction->getSourceRange());
    return true;
  }

  bool VisitDeclaratorDecl(DeclaratorDecl* declared) override {
    const QualType type = declared->getType();
    const auto* atomic =
        dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
    if (type.isVolatileQualified() && isStandard(atomic, {"atomic"}) &&
        isSlot(valueTypeOf(atomic), Ownership::Strong))
      refuse(declared->getLocation(),
             "an atomic that counts cannot be 'volatile', and has no need to be; remove the word");
    return true;
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc& argument) override {
    if (argument.getArgument().getKind() == TemplateArgument::Expression)
      checkValue(argument.getSourceExpression());
    return Rule::TraverseTemplateArgumentLoc(argument);
  }

private:
  void refuseWeakKey(SourceRange where) {
    refuse(where, "a weak key turns to nil when its object dies, which would corrupt the "
                  "container; use a strong or '__unsafe_unretained' key, or keep the weak slot as "
                  "the value");
  }

  void checkAtomic(SourceRange where, const ClassTemplateSpecializationDecl* atomic) {
    const QualType value = valueTypeOf(atomic);
    const CXXRecordDecl* record = value->getAsCXXRecordDecl();
    if (isSlot(value, Ownership::Weak))
      refuse(where, "any threads may use a weak slot at once as it is; remove the atomic");
    else if (isSlot(value, Ownership::Strong) && atomic->getName() == "atomic_ref")
      refuse(where, "'std::atomic_ref' would not count; make the slot a 'std::atomic' or an "
                    "atomic property");
    else if (record && unit().inDialect(record->getLocation()) &&
             (holdsCountedSlot(unit(), value, Ownership::Strong) ||
              holdsCountedSlot(unit(), value, Ownership::Weak)))
      refuse(where, "an atomic would copy the slots of " + quoted(record) +
                        " as bytes; make it a managed class, and the atomic a pointer to it");
  }

  /// Clang drops the qualifier from a bare template parameter.
  [[nodiscard]] bool spellsWeakKey(TemplateSpecializationTypeLoc use) const {
    if (use.getTypePtr()->isTypeAlias())
      return false;
    const TypeSourceInfo* key = use.getArgLoc(0).getTypeSourceInfo();
    return key && isManagedPointer(key->getType()) &&
           ownershipOf(unit(), key->getTypeLoc()) == Ownership::Weak;
  }

  void checkValue(const Expr* value) {
    if (!value->isValueDependent() && !value->isGLValue() &&
        !isa<SubstNonTypeTemplateParmExpr>(value) && isManagedPointer(value->getType()) &&
        !isNull(unit().context, value))
      refuse(value->getSourceRange(), "a template argument cannot hold a managed object; pass the "
                                      "pointer to a function or a constructor");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForTemplateArguments(const Model& model, Findings& findings) {
  return std::make_unique<TemplateArguments>(model, findings);
}

} // namespace arc_rewrite
