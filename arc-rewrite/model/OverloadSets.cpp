#include "model/OverloadSets.h"

#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// `auto*` and `const T*`, which no owning type can spell.
bool deducesAnyPointer(QualType type) {
  const QualType pointee = type->isPointerType() ? type->getPointeeType() : QualType();
  const auto* deduced = pointee.isNull() ? nullptr : pointee->getAs<TemplateTypeParmType>();
  return deduced &&
         (pointee.isConstQualified() || (deduced->getDecl() && deduced->getDecl()->isImplicit()));
}

/// Whether what converts to the managed pointer also converts to the other type.
bool isRival(QualType managed, QualType other) {
  return other->isBooleanType() || other->isVoidPointerType() || pointsToKindOf(managed, other);
}

bool competes(const CXXRecordDecl* lambda, const CXXRecordDecl* other) {
  return llvm::any_of(llvm::zip(lambda->getLambdaCallOperator()->parameters(),
                                other->getLambdaCallOperator()->parameters()),
                      [](const auto& pair) {
                        const QualType mine = std::get<0>(pair)->getType();
                        const QualType theirs = std::get<1>(pair)->getType();
                        return deducesAnyPointer(mine) ||
                               (isManagedPointer(mine) &&
                                mine.getCanonicalType() != theirs.getCanonicalType() &&
                                isRival(mine, theirs));
                      });
}

} // namespace

SmallVector<const CXXRecordDecl*> lambdasRankedByPointer(const CXXRecordDecl* set) {
  SmallVector<const CXXRecordDecl*> lambdas;
  if (set && set->hasDefinition())
    for (const CXXBaseSpecifier& base : set->bases())
      if (const CXXRecordDecl* lambda = base.getType()->getAsCXXRecordDecl();
          lambda && lambda->isLambda())
        lambdas.push_back(lambda);
  for (const CXXRecordDecl* lambda : lambdas)
    for (const CXXRecordDecl* other : lambdas)
      if (lambda != other && competes(lambda, other))
        return lambdas;
  return {};
}

} // namespace arc_rewrite
