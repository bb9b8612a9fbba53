// Follows a type's template arguments, down to the user's own classes and to managed pointers.
#include "instrument/Holding.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Such as a point or a colour, which the output still need not destroy.
bool isPlainData(const Unit& unit, const CXXRecordDecl* record) {
  return record->hasDefinition() && record->hasTrivialDestructor() &&
         !holdsCountedSlot(unit, unit.context.getCanonicalTagType(record), Ownership::Strong);
}

} // namespace

bool anyTypeIn(ArrayRef<TemplateArgument> arguments, llvm::function_ref<bool(QualType)> test) {
  return llvm::any_of(arguments, [&](const TemplateArgument& argument) {
    if (argument.getKind() == TemplateArgument::Pack)
      return anyTypeIn(argument.getPackAsArray(), test);
    return argument.getKind() == TemplateArgument::Type && test(argument.getAsType());
  });
}

bool mayHoldObjects(const Unit& unit, QualType type) {
  type = unit.context.getBaseElementType(type);
  if (isManagedPointer(type))
    return ownershipOf(type) == Ownership::Strong;
  if (type->isDependentType() || type->isUndeducedType())
    return !type->isReferenceType();
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record || isRootClass(record))
    return false;
  if (record->isLambda() || isManagedClass(record) || isStandard(record, {"function", "any"}))
    return true;
  if (unit.inDialect(record->getLocation()))
    return !isPlainData(unit, record) || record->isPolymorphic();
  const auto* specialisation = dyn_cast<ClassTemplateSpecializationDecl>(record);
  return specialisation &&
         anyTypeIn(specialisation->getTemplateArgs().asArray(),
                   [&](QualType argument) { return mayHoldObjects(unit, argument); });
}

bool mayHoldObjects(const Unit& unit, const ValueDecl* declaration) {
  const QualType type = declaration->getType().getNonReferenceType();
  if (isManagedPointer(unit.context.getBaseElementType(type)))
    return ownershipOf(unit, declaration) == Ownership::Strong;
  return mayHoldObjects(unit, type);
}

} // namespace arc_rewrite
