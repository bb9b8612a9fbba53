#include "optimise/Movable.h"

#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {

bool takesReference(const Transfer& transfer) {
  return llvm::is_contained({Use::Owner, Use::Retained, Use::ReturnedOwned, Use::Returned},
                            transfer.use);
}

bool isPrivateLocal(const PlanIndex& index, const VarDecl* variable) {
  return variable && !index.plan().variables.mayChangeDuring(variable, nullptr) &&
         !index.isCaptured(variable);
}

const Local* givingLocal(const PlanIndex& index, const Flow& flow) {
  const Body* body = index.bodyOf(flow.function);
  const VarDecl* variable =
      isa<DeclRefExpr>(flow.expression) ? variableOf(flow.expression) : nullptr;
  if (!body || index.plan().mayThrowOnExit(flow.function) || !body->locals.contains(variable) ||
      !isPrivateLocal(index, variable) || variable->getType().isConstQualified() ||
      index.isBorrowed(variable) || !allowsGuards(flow.function))
    return nullptr;
  const Storage storage = index.plan().variables.storageOf(variable);
  const bool isCounted =
      storage == Storage::Guarded || (storage == Storage::Owning && !isa<ParmVarDecl>(variable));
  return isCounted ? &body->locals.find(variable)->second : nullptr;
}

const BinaryOperator* storeOf(Facts& facts, const Flow& flow) {
  const auto* store = dyn_cast<BinaryOperator>(flow.fullExpression->IgnoreImplicit());
  if (!store || store->getOpcode() != BO_Assign || flow.loop ||
      store->getRHS()->IgnoreParenImpCasts() != flow.expression ||
      !isManagedPointer(store->getType()) || !facts.index.endsWithFullExpression(flow))
    return nullptr;
  const Expr* slot = store->getLHS()->IgnoreParens();
  const Unit& unit = facts.index.unit();
  const auto* member = dyn_cast<MemberExpr>(slot);
  const VarDecl* variable = variableOf(slot);
  if (ownershipOf(unit, slot) != Ownership::Strong ||

      (member && !isOrdinaryStrong(unit, member->getMemberDecl())))
    return nullptr;
  // The temporaries that finding the slot takes are newer than the value's, and end before it.
  return variable || facts.checkAt(flow).isQuiet(member ? member->getBase() : slot) ? store
                                                                                    : nullptr;
}

bool isUseOf(const Stmt* statement, const VarDecl* variable) {
  const auto* use = dyn_cast<DeclRefExpr>(statement);
  return use && use->getDecl() == variable;
}

} // namespace arc_rewrite
