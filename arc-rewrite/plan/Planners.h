// The parts of planning. Each is in the file of its name, and none depends on what another adds.
#pragma once

#include "model/DialectVisitor.h"
#include "plan/Plan.h"
#include "plan/PlanBuilder.h"

#include <memory>

namespace arc_rewrite {

void planKeywords(const Plan& plan, PlanBuilder& builder);
void planTypes(const Plan& plan, PlanBuilder& builder);
void planExplicitInstantiations(const Plan& plan, PlanBuilder& builder);
void planTransfers(const Plan& plan, PlanBuilder& builder);
void planLateMoves(const Plan& plan, PlanBuilder& builder);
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

using Planner = std::unique_ptr<PlanningVisitor>;

Planner plannerOfClasses(const Plan& plan, PlanBuilder& builder);
Planner plannerOfExpressions(const Plan& plan, PlanBuilder& builder);
Planner plannerOfCalls(const Plan& plan, PlanBuilder& builder);
Planner plannerOfHandOvers(const Plan& plan, PlanBuilder& builder);
Planner plannerOfForeignCalls(const Plan& plan, PlanBuilder& builder);
Planner plannerOfWriteBacks(const Plan& plan, PlanBuilder& builder);
Planner plannerOfSkippedCalls(const Plan& plan, PlanBuilder& builder);
Planner plannerOfLocals(const Plan& plan, PlanBuilder& builder);
Planner plannerOfSharedVariables(const Plan& plan, PlanBuilder& builder);
Planner plannerOfFunctions(const Plan& plan, PlanBuilder& builder);
Planner plannerOfClosures(const Plan& plan, PlanBuilder& builder);
Planner plannerOfCaptureMentions(const Plan& plan, PlanBuilder& builder);
Planner plannerOfBlockHeads(const Plan& plan, PlanBuilder& builder);
Planner plannerOfReceivedParameters(const Plan& plan, PlanBuilder& builder);
Planner plannerOfKeptTemporaries(const Plan& plan, PlanBuilder& builder);
Planner plannerOfLateInitialisers(const Plan& plan, PlanBuilder& builder);
Planner plannerOfEarlyStatics(const Plan& plan, PlanBuilder& builder);

} // namespace arc_rewrite
