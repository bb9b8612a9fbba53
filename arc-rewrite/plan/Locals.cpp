// Plans what the declaration of a variable needs beyond its type and its initialiser's transfer.
#include "model/Managed.h"
#include "plan/Planners.h"
#include "plan/Sources.h"

#include <clang/AST/Attr.h>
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

/// Whether `T name(value)` could choose another constructor than `T name = value` did.
bool avoidsExplicitConstructor(const VarDecl* variable) {
  const CXXRecordDecl* record = variable->getType()->getAsCXXRecordDecl();
  return record && variable->getInitStyle() == VarDecl::CInit && variable->getInit() &&
         variable->getInit()->IgnoreUnlessSpelledInSource()->getType()->getAsCXXRecordDecl() !=
             record &&
         llvm::any_of(record->ctors(),
                      [](const CXXConstructorDecl* each) { return each->isExplicit(); });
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

  bool VisitDeclStmt(DeclStmt* statement) override {
    const auto isVariable = [](const Decl* each) { return isa<VarDecl>(each); };
    if (llvm::count_if(statement->decls(), isVariable) == 1)
      declaredAlone_.insert(*llvm::find_if(statement->decls(), isVariable));
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (isa<ParmVarDecl>(variable) || !variable->getTypeSourceInfo())
      return true;
    if (isShared(variable) && !inInstantiation())
      planShared(variable);
    if (variable->isCXXForRangeDecl() || underlyingManagedPointer(variable->getType()).isNull())
      return true;
    if (addsConst(variable) && variable->getInit())
      builder().add(withoutBraces(variable->getInit())->getSourceRange(), AddConst{});
    if (isManagedPointer(variable->getType()) && variable->hasLocalStorage() &&
        !isShared(variable) && isInOwnInitialiser(variable))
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
    if (!variable || !loop->getInc() || !isManagedPointer(variable->getType()))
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
    if (!element)
      return true;
    const QualType type = variable->getType();
    if (isManagedPointer(type))
      planLoopVariable(loop, element, variables().initialiserUse(variable));
    else if (!isManagedPointer(type.getNonReferenceType()))
      planLoopVariable(loop, element, Use::Argument);
    else if (element->isPRValue())
      planLoopVariable(loop, element, referenceUse(variable));
    return true;
  }

private:
  [[nodiscard]] Use referenceUse(const VarDecl* variable) const {
    return variables().isDependent(variable) ? Use::SlotOrOwner : Use::Owner;
  }

  [[nodiscard]] bool addsConst(const VarDecl* variable) const {
    return deducesConstPointee(variable) && isManagedPointer(variable->getType()) &&
           variables().storageOf(variable) == Storage::Owning;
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

  [[nodiscard]] const char* whyNotShareable(const VarDecl* variable) const {
    const std::optional<TokenRange> end = tokenAfter(variable);
    if (variable->isCXXForRangeDecl() || (end && tokens()[end->first].kind == tok::r_paren) ||
        (variables().isInStatementHead(variable) && !declaredAlone_.contains(variable)))
      return "be declared here; declare it in a statement of its own";
    if (variable->hasAttr<AlignedAttr>())
      return "have an alignment of its own; put 'alignas' on its type";
    if (variable->getType()->getContainedDeducedType())
      return "deduce its template arguments in this way; write them, or use 'auto'";
    return nullptr;
  }

  void planShared(const VarDecl* variable) {
    if (variable->getType()->getContainedAutoType() && !variable->isCXXForRangeDecl()) {
      builder().add(withoutBraces(variable->getInit())->getSourceRange(), Share{});
      return;
    }
    if (const char* fault = whyNotShareable(variable)) {
      unit().reporter.refuse(variable->getLocation(),
                             Twine("a '__block' variable cannot ") + fault);
      return;
    }
    const TypeLoc type = variable->getTypeSourceInfo()->getTypeLoc();
    const auto specifiers = findSpecifiers(tokens(), type);
    const auto name = builder().locate(variable->getLocation());
    const auto typeEnd = tokens().indexOf(skipDecoration(type).getEndLoc());
    const auto end = tokenAfter(variable);
    if (specifiers && name && typeEnd && end)
      builder().add(*name,
                    SharedVariable{.name = variable->getName().str(),
                                   .specifiers = *specifiers,
                                   .declaratorEnd = std::max(*typeEnd, name->last),
                                   .end = end->first,
                                   .inStatementHead = variables().isInStatementHead(variable),
                                   .isSplit = !declaredAlone_.contains(variable),
                                   .convertsImplicitly = avoidsExplicitConstructor(variable)});
  }

  void planLoopVariable(const CXXForRangeStmt* loop, const Expr* element, Use use) {
    const VarDecl* variable = loop->getLoopVariable();
    const auto specifiers = findSpecifiers(tokens(), variable->getTypeSourceInfo()->getTypeLoc());
    const auto colon = tokens().indexOf(loop->getColonLoc());
    const auto body = builder().locate(loop->getBody());
    const std::optional<Source> source = sourceOfElement(element);
    if (!specifiers || !colon || !body || !source)
      return;
    const TokenRange declaration{specifiers->all.first, *colon - 1};
    const Transfer transfer{.source = *source,
                            .use = use,
                            .isBlock = element->getType()->isBlockPointerType(),
                            .generic = variables().isDependent(variable)};
    LoopVariable& planned =
        builder().add(declaration, LoopVariable{.name = variable->getName().str(),
                                                .transfer = transfer,
                                                .addsConst = addsConst(variable),
                                                .releasedAtExit = use == Use::Retained,
                                                .body = *body});
    planned.transfer.generic |= planned.transfer.source != *source;
    planned.transfer.source = std::max(planned.transfer.source, *source);
  }

  /// The iterator's `operator*` has already returned by the time that the body sees its result.
  [[nodiscard]] std::optional<Source> sourceOfElement(const Expr* element) const {
    const std::optional<Source> source = sourceOf(plan(), element);
    if (element->isGLValue() && source != Source::WeakSlot)
      return Source::StrongSlot;
    return source == Source::Result || source == Source::Held ? Source::Resumed : source;
  }

  llvm::DenseSet<const Decl*> declaredAlone_;
};

} // namespace

void planLocals(const Plan& plan, PlanBuilder& builder) { LocalPlanner(plan, builder).run(); }

} // namespace arc_rewrite
