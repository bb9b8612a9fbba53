// Plans what a function or block does on entry with its parameters.
#include "model/Managed.h"
#include "plan/Planners.h"

#include <clang/AST/StmtCXX.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The frame that holds the arguments has parameters of its own, which the promise would see.
bool promiseSeesParameters(const CoroutineBodyStmt* coroutine) {
  const auto* construction = dyn_cast_or_null<CXXConstructExpr>(
      coroutine->getPromiseDecl()->getInit()
          ? coroutine->getPromiseDecl()->getInit()->IgnoreImplicit()
          : nullptr);
  return construction && construction->getNumArgs() > 0 &&
         !isa<CXXDefaultArgExpr>(construction->getArg(0));
}

class FunctionPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (!function->doesThisDeclarationHaveABody() || function->isDefaulted())
      return true;
    planPrologue(function, function->parameters());
    if (consumesThis(function))
      addParameter(function, {.kind = Kind::Consumed, .name = "this"});
    if (!inPattern() && needsFrame(plan().model, function))
      planCoroutine(function, cast<CoroutineBodyStmt>(function->getBody()));
    return true;
  }

  bool VisitCXXConstructorDecl(CXXConstructorDecl* constructor) override {
    if (!constructor->doesThisDeclarationHaveABody() || inPattern() || !mayFailEarly(constructor))
      return true;
    ReleaseOnFailure release;
    for (const ParmVarDecl* parameter : constructor->parameters()) {
      if (!isConsumed(parameter))
        continue;
      if (parameter->getType().isConstQualified() || isa<CXXTryStmt>(constructor->getBody()))
        unit().reporter.refuse(parameter->getLocation(),
                               "if an initialiser throws, this consumed parameter could not be "
                               "released; drop its 'const', or the constructor's 'try'");
      release.names.push_back(outerNameOf(parameter));
    }
    if (auto range = builder().locate(constructor->getBody()); range && !release.names.empty()) {
      for (const CXXCtorInitializer* initialiser : constructor->inits())
        if (initialiser->isWritten() && initialiser->getSourceOrder() == 0)
          range->first = tokens().indexOf(initialiser->getSourceLocation()).value_or(1) - 1;
      builder().add(*range, std::move(release));
    }
    return true;
  }

  bool VisitBlockDecl(BlockDecl* block) override {
    planPrologue(block, block->parameters());
    return true;
  }

private:
  using Kind = Prologue::Parameter::Kind;

  Prologue* prologueOf(const Decl* function) {
    const Stmt* scope = prologueScope(function);
    const auto range = scope ? builder().locate(scope->getSourceRange()) : std::nullopt;
    return range ? &builder().obtain<Prologue>(*range) : nullptr;
  }

  void addParameter(const Decl* function, Prologue::Parameter parameter) {
    Prologue* prologue = prologueOf(function);
    if (prologue && llvm::none_of(prologue->parameters,
                                  [&](const auto& each) { return each.name == parameter.name; }))
      prologue->parameters.push_back(std::move(parameter));
  }

  /// Gives a name to a parameter that has none.
  std::string nameOf(const ParmVarDecl* parameter) {
    if (parameter->getIdentifier())
      return parameter->getName().str();
    std::string name = shadowedName(std::to_string(patternOf(parameter)->getFunctionScopeIndex()));
    builder().add(SourceRange(parameter->getLocation()), RenameParameter{name, /*replaces=*/false});
    return name;
  }

  /// Its name outside the body.
  std::string outerNameOf(const ParmVarDecl* parameter) {
    return parameter->getIdentifier() && variables().storageOf(parameter) == Storage::Shadowed
               ? shadowedName(parameter->getName())
               : nameOf(parameter);
  }

  [[nodiscard]] bool mayFailEarly(const CXXConstructorDecl* constructor) const {
    return llvm::any_of(constructor->parameters(), isConsumed) &&
           unit().context.getLangOpts().CXXExceptions && mayThrow(unit(), constructor) &&
           llvm::any_of(constructor->inits(), [&](const CXXCtorInitializer* each) {
             return unit().sema.canThrow(each->getInit()) != CT_Cannot;
           });
  }

  void planPrologue(const Decl* function, ArrayRef<ParmVarDecl*> parameters) {
    for (const ParmVarDecl* parameter : parameters) {
      if (const Role role = roleOf(parameter); isOwnedOut(role) && parameter->isUsed())
        addStandIn(function, parameter, role == Role::Out ? Kind::Out : Kind::InOut);
      if (!isManagedPointer(parameter->getType()))
        continue;
      const Storage storage = variables().storageOf(parameter);
      const bool consumed = plan().model.conventions.parameter(parameter) == Passing::Owned;
      if (storage == Storage::Shadowed && parameter->getIdentifier()) {
        planShadow(function, parameter, consumed);
      } else if (storage == Storage::Owning && variables().isOverwrittenInBody(parameter)) {
        addParameter(function, {.kind = Kind::Restored,
                                .name = nameOf(parameter),
                                .isPack = patternOf(parameter)->isParameterPack()});
      } else if (storage == Storage::Guarded || consumed) {
        addParameter(function, {consumed ? Kind::Consumed : Kind::Retained, nameOf(parameter)});
      }
    }
  }

  void addStandIn(const Decl* function, const ParmVarDecl* parameter, Kind kind,
                  const Transfer& transfer = {}) {
    addParameter(function, {.kind = kind,
                            .name = nameOf(parameter),
                            .transfer = transfer,
                            .isConst = patternOf(parameter)->getType().isConstQualified(),
                            .isReceived = variables().isReceived(parameter)});
    builder().add(SourceRange(parameter->getLocation()),
                  RenameParameter{shadowedName(parameter->getName())});
  }

  void planShadow(const Decl* function, const ParmVarDecl* parameter, bool consumed) {
    if (patternOf(parameter)->isParameterPack()) {
      unit().reporter.refuse(
          parameter->getLocation(),
          "the pointers in a pack cannot own new values; assign to a local copy");
      return;
    }
    const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
    // Its handler must then find the parameter nil.
    const Source owned =
        constructor && mayFailEarly(constructor) ? Source::Expiring : Source::Owned;
    const Transfer transfer{.source = consumed ? owned : Source::Plain,
                            .use = ownershipOf(unit(), parameter) == Ownership::Weak
                                       ? Use::WeakOwner
                                       : Use::HeldArgument,
                            .generic = variables().isDependent(parameter)};
    const Kind kind = variables().mayDeduceWeakly(parameter) ? Kind::Deduced : Kind::Shadowed;
    addStandIn(function, parameter, kind, transfer);
  }

  void planCoroutine(const FunctionDecl* function, const CoroutineBodyStmt* body) {
    if (promiseSeesParameters(body) || consumesThis(function) ||
        llvm::any_of(function->parameters(), isConsumed)) {
      unit().reporter.refuse(
          function->getLocation(),
          "this coroutine cannot hold its managed arguments, because it consumes "
          "one or its promise is constructed from them; wrap them in a struct");
      return;
    }
    const FunctionDecl* written = function->getTemplateInstantiationPattern();
    written = written ? written : function;
    const auto result =
        builder().locate(written->getFunctionTypeLoc().getReturnLoc().getSourceRange());
    Prologue::Coroutine coroutine{.resultType = result.value_or(TokenRange{}), .parameters = {}};
    coroutine.holdsThis = hasManagedThis(function);
    for (const ParmVarDecl* parameter : written->parameters()) {
      const QualType type = parameter->getType().getNonPackExpansionType();
      const bool isPlain = isHeldByFrame(plan().model, parameter);
      const Ownership ownership = ownershipOf(unit(), parameter);
      coroutine.parameters.push_back(
          {.name = outerNameOf(parameter),
           .isPack = parameter->isParameterPack(),
           .heldByFrame = (type->isPointerType() || type->isBlockPointerType() || isPlain) &&
                          ownership == Ownership::Strong,
           .isWeak = isPlain && ownership == Ownership::Weak,
           .isReceived = variables().isReceived(parameter)});
    }
    keepFunctionName(builder(), body->getBody());
    if (Prologue* prologue = prologueOf(function))
      prologue->coroutine = std::move(coroutine);
  }
};

} // namespace

Planner plannerOfFunctions(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<FunctionPlanner>(plan, builder);
}

} // namespace arc_rewrite
