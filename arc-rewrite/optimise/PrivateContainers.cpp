#include "optimise/PrivateContainers.h"

#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "optimise/KnownLibrary.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// One that takes over another's storage may have elements whose addresses are known.
bool startsPrivate(const VarDecl* variable) {
  const auto* construction = variable->hasInit()
                                 ? dyn_cast<CXXConstructExpr>(variable->getInit()->IgnoreImplicit())
                                 : nullptr;
  return construction && variable->hasLocalStorage() && !isShared(variable) &&
         !isa<ParmVarDecl>(variable) && isSequence(variable->getType()) &&
         llvm::none_of(construction->arguments(), [](const Expr* each) {
           return each->isXValue() && isSequence(each->getType());
         });
}

/// One through which a function may be lent a container.
bool isView(const VarDecl* variable) {
  const QualType type = variable->getType();
  return isa<ParmVarDecl>(variable) && type->isLValueReferenceType() &&
         type->getPointeeType().isConstQualified() && isSequence(type->getPointeeType());
}

const VarDecl* containerOf(const DeclRefExpr* use) { return dyn_cast<VarDecl>(use->getDecl()); }

} // namespace

/// A use is met after the expression around it, which has by then said if it gives nothing away.
class PrivateContainers::Finder : public DialectVisitor {
public:
  Finder(const PlanIndex& index, PrivateContainers& containers)
      : DialectVisitor(index.unit()), index_(index), losses_(containers.losses_) {}

  void find() {
    run();
    // A container that is lent to a function that gives it away is not private either.
    SmallVector<const VarDecl*> exposed;
    for (const auto& [view, lent] : lent_)
      if (!losses_.contains(view))
        llvm::append_range(exposed, lent);
    while (!exposed.empty())
      if (const VarDecl* container = exposed.pop_back_val(); losses_.erase(container))
        llvm::append_range(exposed, lent_.lookup(container));
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (!inPattern() && (startsPrivate(variable) || isView(variable)) &&
        !index_.isCaptured(variable))
      losses_.try_emplace(variable);
    return true;
  }

  bool VisitCallExpr(CallExpr* expression) override {
    const FunctionDecl* callee = definitionCalledBy(expression);
    if (!callee || !index_.bodyOf(callee) || !isa<CompoundStmt>(callee->getBody()))
      return true;
    const Call call = *Call::of(expression);
    for (const auto [view, argument] : llvm::zip(callee->parameters(), call.arguments))
      if (const DeclRefExpr* use = isView(view) ? accept(argument.value) : nullptr)
        lent_[view].push_back(containerOf(use));
    return true;
  }

  bool VisitCXXForRangeStmt(CXXForRangeStmt* loop) override {
    if (isManagedPointer(loop->getLoopVariable()->getType()))
      accept(loop->getRangeInit());
    return true;
  }

  bool VisitCXXMemberCallExpr(CXXMemberCallExpr* call) override {
    const FunctionDecl* callee = call->getDirectCallee();
    if (isStandard(callee, {"empty", "push_back", "push_front", "reserve", "size"}))
      accept(call->getImplicitObjectArgument());
    if (isStandard(callee, {"assign", "clear", "pop_back", "pop_front", "resize"}))
      acceptLoss(call->getImplicitObjectArgument());
    if (appendsItsArgument(callee))
      accept(containerOfElement(call->getArg(0)));
    return true;
  }

  bool VisitImplicitCastExpr(ImplicitCastExpr* read) override {
    if (read->getCastKind() == CK_LValueToRValue)
      accept(containerOfElement(read->getSubExpr()));
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* store) override {
    const Flow* result = store->isAssignmentOp() ? index_.flowOf(store) : nullptr;
    if (result && result->demand.use != Use::Slot)
      acceptLoss(containerOfElement(store->getLHS()));
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    if (!accepted_.erase(use))
      losses_.erase(containerOf(use));
    return true;
  }

private:
  const DeclRefExpr* accept(const Expr* container) {
    const auto* use = container ? dyn_cast<DeclRefExpr>(container->IgnoreParenImpCasts()) : nullptr;
    return use && losses_.contains(containerOf(use)) ? *accepted_.insert(use).first : nullptr;
  }

  void acceptLoss(const Expr* container) {
    const auto where = container ? unit().tokens.indexOf(container->getBeginLoc()) : std::nullopt;
    if (const DeclRefExpr* use = where ? accept(container) : nullptr)
      losses_[containerOf(use)].insert(*where);
  }

  const PlanIndex& index_;
  llvm::DenseMap<const VarDecl*, std::set<TokenIndex>>& losses_;
  llvm::DenseSet<const DeclRefExpr*> accepted_;
  /// The containers, and the other views, that are passed for each view.
  llvm::DenseMap<const VarDecl*, SmallVector<const VarDecl*, 2>> lent_;
};

PrivateContainers::PrivateContainers(const PlanIndex& index) { Finder(index, *this).find(); }

bool PrivateContainers::keepsElements(const VarDecl* container, TokenRange during) const {
  const auto found = losses_.find(container);
  return found != losses_.end() &&
         found->second.lower_bound(during.first) == found->second.upper_bound(during.last);
}

bool isSequence(QualType type) {
  return isStandard(type->getAsCXXRecordDecl(), {"array", "deque", "list", "vector"});
}

const Expr* containerOfElement(const Expr* element) {
  const std::optional<Call> call = Call::of(element->IgnoreParenImpCasts());
  const bool isElement = call && call->callee && call->receiver &&
                         isSequence(call->receiver->getType()) &&
                         (call->callee->getOverloadedOperator() == OO_Subscript ||
                          isStandard(call->callee, {"at", "back", "front"}));
  return isElement ? call->receiver : nullptr;
}

} // namespace arc_rewrite
