// Plans the slots that are initialised while a destructor that may throw has yet to run. If it does
// throw, compilers differ on whether they destroy the slot, so it stays nil until all have run.
#include "model/Managed.h"
#include "plan/Planners.h"
#include "plan/Sources.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool hasWrittenResult(const Decl* function) {
  if (const auto* block = dyn_cast<BlockDecl>(function))
    return !block->blockMissingReturnType();
  return !cast<FunctionDecl>(function)->getDeclaredReturnType()->getContainedAutoType();
}

bool extendsTemporary(const VarDecl* reference) {
  const auto* full = dyn_cast_or_null<FullExpr>(reference->getInit());
  return full && isa<MaterializeTemporaryExpr>(full->getSubExpr()->IgnoreParens());
}

class LatePlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitVarDecl(VarDecl* variable) override {
    const Expr* value = variable->getInit();
    const bool isOwning =
        variable->getType()->isReferenceType()
            ? !inInstantiation() && extendsTemporary(variable)
            : !isShared(variable) && variables().storageOf(variable) == Storage::Owning;
    // GCC counts a static as initialised in spite of the throw, so that must have its value.
    if (isOwning && variable->isLocalVarDecl() && variable->hasLocalStorage() &&
        !variable->isCXXForRangeDecl() && !variable->isImplicit())
      planSlot(variable, value);
    return true;
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer* initialiser) override {
    if (initialiser->isWritten() && initialiser->isAnyMemberInitializer())
      planSlot(initialiser->getAnyMember(), initialiser->getInit());
    return PlanningVisitor::TraverseConstructorInitializer(initialiser);
  }

  /// In an aggregate, the default's temporaries belong to an expression that may read the field.
  bool VisitFieldDecl(FieldDecl* field) override {
    if (!cast<CXXRecordDecl>(field->getParent())->isAggregate())
      planSlot(field, field->getInClassInitializer());
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    const Expr* value = statement->getRetValue();
    if (!isCandidate(value) || !value->isPRValue() || !plan().mayThrowOnExit(function()))
      return true;
    const auto body = builder().locate(prologueScope(function())->getSourceRange());
    const auto whole = builder().locate(statement);
    const bool isLate = plan().model.conventions.result(function()) == Passing::Held;
    if (isLate)
      add(value, {hasWrittenResult(function()), body});
    if (body && whole && catches(function()))
      builder().add(*whole, ForgetResult{*body, isLate});
    return true;
  }

private:
  [[nodiscard]] bool isCandidate(const Expr* value) const {
    return value && !inPattern() && isManagedPointer(value->getType()) &&
           (!function() || allowsGuards(function()));
  }

  void planSlot(const ValueDecl* slot, const Expr* value) {
    if (isCandidate(value) && ownershipOf(unit(), slot) == Ownership::Strong &&
        !propertyOf(unit(), slot) && hasThrowingDestructor(unit(), value))
      add(value, {.hasWrittenType = !slot->getType()->getContainedAutoType()});
  }

  void add(const Expr* initialiser, InitialiseLate late) {
    const Expr* value = withoutBraces(initialiser);
    const Expr* written = value->IgnoreParenImpCasts();
    if (isManagedPointer(written->getType()) && !isa<InitListExpr>(written))
      builder().add(value->getSourceRange(), late);
  }

  bool catches(const Decl* function) {
    const auto [known, isNew] = catches_.try_emplace(function);
    if (isNew)
      known->second = anyPart(function->getBody(), llvm::IsaPred<CXXCatchStmt>);
    return known->second;
  }

  llvm::DenseMap<const Decl*, bool> catches_;
};

} // namespace

Planner plannerOfLateInitialisers(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<LatePlanner>(plan, builder);
}

} // namespace arc_rewrite
