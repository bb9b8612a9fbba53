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
    if (isa<ParmVarDecl>(variable) || variable->isCXXForRangeDecl() ||
        !variable->getTypeSourceInfo())
      return true;
    if (variable->hasAttr<BlocksAttr>() && !inInstantiation())
      planShared(variable);
    if (underlyingManagedPointer(variable->getType()).isNull())
      return true;
    if (addsConst(variable) && variable->getInit())
      builder().add(variable->getInit()->getSourceRange(), AddConst{});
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

  bool VisitCXXForRangeStmt(CXXForRangeStmt* loop) override {
    const VarDecl* variable = loop->getLoopVariable();
    const Expr* element = variable->getInit() ? variable->getInit()->IgnoreImplicit() : nullptr;
    if (!element || element->getType().isNull() || !isManagedPointer(element->getType()))
      return true;
    const bool isReference = variable->getType()->isReferenceType();
    if (isReference ? element->isPRValue() : isManagedPointer(variable->getType()))
      planLoopVariable(loop, element,
                       isReference ? Use::Owner : variables().initialiserUse(variable));
    else if (element->isPRValue())
      unit().reporter.refuse(variable->getLocation(),
                             "nothing would hold the object that this is converted from; loop over "
                             "the managed pointers, and convert each in the body");
    return true;
  }

private:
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
    if (!isManagedPointer(element) || !startsNil || variable->hasAttr<BlocksAttr>())
      return;
    const std::optional<TokenRange> end = tokenAfter(variable);
    if (end && !variable->hasInit())
      builder().add(*end, StartNil{variable->getType()->isArrayType()});
    if (end && isGuarded)
      builder().add(*end, ReleaseAtExit{variable->getName().str()});
  }

  void planShared(const VarDecl* variable) {
    if (variable->getType()->getContainedDeducedType()) {
      builder().add(variable->getInit()->getSourceRange(), Share{});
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
                                   .isSplit = !declaredAlone_.contains(variable)});
  }

  void planLoopVariable(const CXXForRangeStmt* loop, const Expr* element, Use use) {
    const VarDecl* variable = loop->getLoopVariable();
    const auto opening = tokens().indexOf(loop->getForLoc());
    const auto initEnd = loop->getInit() ? builder().locate(loop->getInit()) : std::nullopt;
    const auto colon = tokens().indexOf(loop->getColonLoc());
    const auto body = builder().locate(loop->getBody());
    const std::optional<Source> source = sourceOfElement(element);
    if (!opening || !colon || !body || !source)
      return;
    const TokenRange declaration{initEnd ? initEnd->last + 1 : *opening + 2, *colon - 1};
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
    planned.transfer.source = std::max(planned.transfer.source, *source);
  }

  /// The iterator's `operator*` has already returned by the time that the body sees its result.
  [[nodiscard]] std::optional<Source> sourceOfElement(const Expr* element) const {
    const std::optional<Source> source = sourceOf(plan(), element);
    if (element->isGLValue() && source != Source::WeakSlot)
      return Source::StrongSlot;
    if (source == Source::Held)
      return Source::StrongSlot;
    return source == Source::Result ? Source::Resumed : source;
  }

  llvm::DenseSet<const Decl*> declaredAlone_;
};

} // namespace

void planLocals(const Plan& plan, PlanBuilder& builder) { LocalPlanner(plan, builder).run(); }

} // namespace arc_rewrite
