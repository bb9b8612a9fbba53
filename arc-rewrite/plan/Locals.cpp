// Plans what the declaration of a variable needs beyond its type and its initialiser's transfer.
#include "model/Managed.h"
#include "plan/Planners.h"
#include "plan/Sources.h"
#include "plan/VisibleMoves.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether this is `const auto*`, whose `const` would change meaning without the star.
bool deducesConstPointee(const VarDecl* variable) {
  const auto pointer =
      skipDecoration(variable->getTypeSourceInfo()->getTypeLoc()).getAs<PointerTypeLoc>();
  return pointer && pointer.getPointeeLoc().getType().isConstQualified() &&
         skipDecoration(pointer.getPointeeLoc()).getAs<AutoTypeLoc>();
}

/// The managed pointer that a loop's variable is, or is converted from, or null.
const Expr* elementOf(const VarDecl* variable) {
  const Expr* element = variable->getInit() ? variable->getInit()->IgnoreImplicit() : nullptr;
  if (const auto* conversion = dyn_cast_or_null<CXXConstructExpr>(element);
      conversion && conversion->getNumArgs() > 0 && conversion->getArg(0)->isPRValue())
    element = conversion->getArg(0)->IgnoreImplicit();
  return element && isManagedPointer(element->getType()) ? element : nullptr;
}

class LocalPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitVarDecl(VarDecl* variable) override {
    if (isa<ParmVarDecl>(variable) || !variable->getTypeSourceInfo() ||
        variable->isCXXForRangeDecl())
      return true;
    if (addsConst(variable) && variable->getInit())
      builder().add(withoutBraces(variable->getInit())->getSourceRange(), AddConst{});
    if (underlyingManagedPointer(variable->getType()).isNull())
      return true;
    if (variable->hasLocalStorage() && variables().isInOwnInitialiser(variable))
      builder().add(withoutBraces(variable->getInit())->getSourceRange(),
                    ClearFirst{variable->getName().str()});
    planPlain(variable);
    return true;
  }

  bool VisitBindingDecl(BindingDecl* binding) override {
    const VarDecl* holder = binding->getHoldingVar();
    const auto* call = holder && holder->getInit()
                           ? dyn_cast<CallExpr>(holder->getInit()->IgnoreImplicit())
                           : nullptr;
    if (call && call->isPRValue() && isManagedPointer(call->getType()) &&
        plan().model.conventions.result(call->getDirectCallee()) != Passing::Held)
      unit().reporter.refuse(binding->getLocation(),
                             "nothing would hold the pointer that 'get' returns for this binding; "
                             "make 'get' return a reference, or call it yourself");
    return true;
  }

  bool VisitForStmt(ForStmt* loop) override {
    const VarDecl* variable = loop->getConditionVariable();
    if (!variable || !loop->getInc() ||
        !(isManagedPointer(variable->getType()) || isShared(variable)))
      return true;
    const auto specifiers = findSpecifiers(tokens(), variable->getTypeSourceInfo()->getTypeLoc());
    const auto increment = builder().locate(loop->getInc()->getSourceRange());
    if (const auto whole = builder().locate(loop); whole && specifiers && increment)
      builder().add(*whole,
                    LoopCondition{{specifiers->all.first, increment->first - 2}, *increment});
    return true;
  }

  bool VisitCXXForRangeStmt(CXXForRangeStmt* loop) override {
    const VarDecl* variable = loop->getLoopVariable();
    const Expr* element = elementOf(variable);
    if (!element && isShared(variable))
      moveIntoBody(loop,
                   {.use = variables().isDependent(variable) ? variables().initialiserUse(variable)
                                                             : Use::Value});
    if (!element) {
      if (!variable->getType()->isReferenceType() && takesTemporary(variable))
        withTemporaries_.push_back(loop);
      return true;
    }
    const QualType type = variable->getType();
    if (isManagedPointer(type))
      planLoopVariable(loop, element, variables().initialiserUse(variable));
    else if (!isManagedPointer(type.getNonReferenceType()))
      planLoopVariable(loop, element, Use::Argument);
    else if (element->isPRValue() || bindsToCopy(variable, element))
      planLoopVariable(loop, element, referenceUse(variable));
    return true;
  }

private:
  void finish() override {
    for (const CXXForRangeStmt* loop : withTemporaries_)
      if (const auto moved = declarations_.find(loop->getColonLoc()); moved != declarations_.end())
        builder().obtain<LoopVariable>(moved->second).followedInBody =
            builder().locate(loop->getRangeInit()->getSourceRange());
  }

  /// Whether the iterator makes a class whose move, or later end, would show.
  [[nodiscard]] bool takesTemporary(const VarDecl* variable) const {
    return anyPart(variable->getInit(), [&](const Stmt* part) {
      const auto* call = dyn_cast<CXXOperatorCallExpr>(part);
      return call && call->getOperator() == OO_Star && call->isPRValue() &&
             hasOwnMove(unit(), call->getType());
    });
  }

  /// GCC warns of a loop's reference that makes such a copy by itself.
  [[nodiscard]] bool bindsToCopy(const VarDecl* reference, const Expr* element) const {
    return !inInstantiation() && ownershipOf(unit(), reference) == Ownership::Strong &&
           ownershipOf(unit(), element) != Ownership::Strong;
  }

  [[nodiscard]] Use referenceUse(const VarDecl* variable) const {
    return variables().isDependent(variable) ? Use::SlotOrOwner : Use::Owner;
  }

  [[nodiscard]] bool addsConst(const VarDecl* variable) const {
    return deducesConstPointee(variable) &&
           (isShared(variable) || (isManagedPointer(variable->getType()) &&
                                   variables().storageOf(variable) == Storage::Owning));
  }

  [[nodiscard]] std::optional<TokenRange> tokenAfter(const VarDecl* variable) const {
    const std::optional<TokenRange> declaration = builder().locate(variable->getSourceRange());
    if (!declaration)
      return std::nullopt;
    const TokenIndex end = endOfDeclarator(tokens(), *declaration);
    return TokenRange{end, end};
  }

  void planPlain(const VarDecl* variable) {
    const QualType element = unit().context.getBaseElementType(variable->getType());
    const bool isGuarded = variables().storageOf(variable) == Storage::Guarded;
    const bool startsNil = isGuarded || ownershipOf(unit(), variable) == Ownership::Autoreleasing;
    if (!isManagedPointer(element) || !startsNil || isShared(variable))
      return;
    const std::optional<TokenRange> end = tokenAfter(variable);
    if (end && !variable->hasInit())
      builder().add(*end, StartNil{variable->getType()->isArrayType()});
    if (end && isGuarded)
      builder().add(*end, ReleaseAtExit{variable->getName().str()});
  }

  void planLoopVariable(const CXXForRangeStmt* loop, const Expr* element, Use use) {
    if (const std::optional<Source> source = sourceOfElement(element))
      moveIntoBody(
          loop,
          {.source = *source, .use = use, .isBlock = element->getType()->isBlockPointerType()});
  }

  void moveIntoBody(const CXXForRangeStmt* loop, Transfer transfer) {
    const VarDecl* variable = loop->getLoopVariable();
    const auto specifiers = findSpecifiers(tokens(), variable->getTypeSourceInfo()->getTypeLoc());
    const auto colon = tokens().indexOf(loop->getColonLoc());
    const auto body = builder().locate(loop->getBody());
    if (!specifiers || !colon || !body)
      return;
    const TokenRange declaration{specifiers->all.first, *colon - 1};
    declarations_[loop->getColonLoc()] = declaration;
    transfer.generic = variables().isDependent(variable);
    LoopVariable& planned =
        builder().obtain(declaration, LoopVariable{.name = variable->getName().str(),
                                                   .transfer = transfer,
                                                   .addsConst = addsConst(variable),
                                                   .releasedAtExit = transfer.use == Use::Retained,
                                                   .body = *body});
    planned.transfer.generic |= planned.transfer.source != transfer.source;
    planned.transfer.source = std::max(planned.transfer.source, transfer.source);
  }

  /// The iterator's `operator*` has already returned by the time that the body sees its result.
  [[nodiscard]] std::optional<Source> sourceOfElement(const Expr* element) const {
    const std::optional<Source> source = sourceOf(plan(), element);
    if (element->isGLValue() && source != Source::WeakSlot)
      return Source::StrongSlot;
    return source == Source::Result || source == Source::Held ? Source::Resumed : source;
  }

  /// Of the variables that move into their loops' bodies, by each loop's colon.
  llvm::DenseMap<SourceLocation, TokenRange> declarations_;
  std::vector<const CXXForRangeStmt*> withTemporaries_;
};

} // namespace

Planner plannerOfLocals(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<LocalPlanner>(plan, builder);
}

} // namespace arc_rewrite
