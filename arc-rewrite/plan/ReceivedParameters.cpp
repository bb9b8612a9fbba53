// Where the output passes a class parameter on, it does so by reference, since a move would show.
// This plans the uses that would notice the reference.
#include "model/Syntax.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class ReceivedPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  /// A cast such as this is how Clang marks a `return` that moves.
  bool VisitImplicitCastExpr(ImplicitCastExpr* cast) override {
    const Expr* operand = cast->getSubExpr()->IgnoreParens();
    if (!cast->isXValue() || cast->isPartOfExplicitCast() || !namesReceived(operand))
      return true;
    builder().add(operand->getSourceRange(),
                  returnsDecltypeAuto(function()) ? UseReceived::MovedToValue : UseReceived::Moved);
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    const Expr* value = statement->getRetValue();
    const auto* use = value && value->isPRValue() && returnsDecltypeAuto(function())
                          ? dyn_cast<DeclRefExpr>(value->IgnoreUnlessSpelledInSource())
                          : nullptr;
    if (use && use->refersToEnclosingVariableOrCapture() && namesReceived(use))
      builder().add(use->getSourceRange(), UseReceived::Copied);
    return true;
  }

  bool VisitDecltypeTypeLoc(DecltypeTypeLoc type) override {
    if (namesReceived(type.getUnderlyingExpr()))
      builder().add(type.getSourceRange(), UseReceived::Type);
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (isDecltypeAuto(variable->getType()) && !variable->getType()->isReferenceType() &&
        variable->hasInit() && namesReceived(variable->getInit()->IgnoreUnlessSpelledInSource()))
      unit().reporter.refuse(variable->getLocation(),
                             "'decltype(auto)' cannot copy this parameter; write 'auto'");
    return true;
  }

private:
  [[nodiscard]] bool namesReceived(const Expr* expression) const {
    const auto* use = dyn_cast<DeclRefExpr>(expression);
    const auto* parameter = use ? dyn_cast<ParmVarDecl>(use->getDecl()) : nullptr;
    return parameter && parameter->getType()->isRecordType() && variables().isReceived(parameter) &&
           (isa<BlockDecl>(parameter->getDeclContext()) || !isOutsidePrologueScope(unit(), use));
  }
};

} // namespace

Planner plannerOfReceivedParameters(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<ReceivedPlanner>(plan, builder);
}

} // namespace arc_rewrite
