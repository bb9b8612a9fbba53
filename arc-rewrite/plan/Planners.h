// The parts of planning. Each is in the file of its name, and none depends on what another adds.
#pragma once

#include "model/DialectVisitor.h"
#include "plan/Plan.h"
#include "plan/PlanBuilder.h"

namespace arc_rewrite {

void planKeywords(const Plan& plan, PlanBuilder& builder);
void planTypes(const Plan& plan, PlanBuilder& builder);
void planExplicitInstantiations(const Plan& plan, PlanBuilder& builder);
void planClasses(const Plan& plan, PlanBuilder& builder);
void planTransfers(const Plan& plan, PlanBuilder& builder);
void planExpressions(const Plan& plan, PlanBuilder& builder);
void planCalls(const Plan& plan, PlanBuilder& builder);
void planHandOvers(const Plan& plan, PlanBuilder& builder);
void planForeignCalls(const Plan& plan, PlanBuilder& builder);
void planWriteBacks(const Plan& plan, PlanBuilder& builder);
void planSkippedCalls(const Plan& plan, PlanBuilder& builder);
void planLocals(const Plan& plan, PlanBuilder& builder);
void planSharedVariables(const Plan& plan, PlanBuilder& builder);
void planFunctions(const Plan& plan, PlanBuilder& builder);
void planClosures(const Plan& plan, PlanBuilder& builder);
void planCaptureMentions(const Plan& plan, PlanBuilder& builder);
void planBlockHeads(const Plan& plan, PlanBuilder& builder);
void planReceivedParameters(const Plan& plan, PlanBuilder& builder);
void planKeptTemporaries(const Plan& plan, PlanBuilder& builder);
void planLateMoves(const Plan& plan, PlanBuilder& builder);
void planLateInitialisers(const Plan& plan, PlanBuilder& builder);
void planEarlyStatics(const Plan& plan, PlanBuilder& builder);
void planShelters(const Plan& plan, PlanBuilder& builder);

/// For a statement that the output moves into a lambda.
void keepFunctionName(PlanBuilder& builder, const clang::Stmt* statement);

/// The base of those that walk the AST.
class PlanningVisitor : public DialectVisitor {
public:
  PlanningVisitor(const Plan& plan, PlanBuilder& builder)
      : DialectVisitor(plan.model.unit), plan_(plan), builder_(builder) {}

protected:
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Variables& variables() const { return plan_.variables; }
  [[nodiscard]] const TokenStream& tokens() const { return unit().tokens; }
  [[nodiscard]] PlanBuilder& builder() const { return builder_; }

private:
  const Plan& plan_;
  PlanBuilder& builder_;
};

} // namespace arc_rewrite
