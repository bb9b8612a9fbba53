#include "plan/VisibleMoves.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"

#include <clang/AST/DeclCXX.h>

using namespace clang;

namespace arc_rewrite {

bool hasOwnMove(const Unit& unit, QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record && record->hasDefinition() && !type->isDependentType() &&
         (!record->canPassInRegisters() || holdsCountedSlot(unit, type, Ownership::Strong));
}

bool movesVisibly(QualType type) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || record->canPassInRegisters())
    return false;
  if (type.isConstQualified() || (!isStandard(record) && !record->hasMoveConstructor()))
    return true;
  const auto runsOwnCode = [](const CXXMethodDecl* method) {
    const auto* constructor = dyn_cast<CXXConstructorDecl>(method);
    return method->isUserProvided() &&
           (constructor ? constructor->isMoveConstructor() : isa<CXXDestructorDecl>(method));
  };
  const auto partMoves = [](const auto& part) { return movesVisibly(part.getType()); };
  return (!isStandard(record) && llvm::any_of(record->methods(), runsOwnCode)) ||
         llvm::any_of(record->bases(), partMoves) ||
         llvm::any_of(llvm::make_pointee_range(record->fields()), partMoves);
}

} // namespace arc_rewrite
