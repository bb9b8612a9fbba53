// Puts a block where it is going to end up.
//
// - One that goes straight to a slot or a result is built on the heap. The stack copy that this
//   saves held only what its variables hold too, and copying its captures ran no user code.
// - One that is only ever called, before its full expression ends, need not hold what those
//   variables hold. That changes its captures, so no other file may have the block.
// - A `__block` variable that only such blocks capture dies with its scope, and can be on the
// stack.
#include "model/Library.h"
#include "model/Managed.h"
#include "optimise/KnownLibrary.h"
#include "optimise/Passes.h"
#include "plan/CallForms.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTLambda.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/StringSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The call that the flow's value is an argument of, and which argument.
std::optional<std::pair<const Expr*, unsigned>> callOf(const Flow& flow) {
  std::optional<std::pair<const Expr*, unsigned>> found;
  contains(flow.fullExpression, [&](const Stmt* part) {
    const auto* expression = dyn_cast<CallExpr>(part);
    const std::optional<Call> call = expression ? Call::of(expression) : std::nullopt;
    for (unsigned index = 0; call && index < call->arguments.size(); ++index)
      if (call->arguments[index].value->IgnoreParenImpCasts() == flow.expression)
        found = {expression, index};
    return found.has_value();
  });
  return found;
}

/// Follows a block from parameter to parameter.
class EscapeCheck {
public:
  explicit EscapeCheck(const PlanIndex& index) : index_(index) {}

  bool mayEscape(const Flow& flow) {
    if (flow.demand.called || flow.demand.use <= Use::Operand)
      return false;
    const auto site = flow.demand.use == Use::Argument && !flow.loop ? callOf(flow) : std::nullopt;
    if (!site)
      return true;
    const Call call = *Call::of(site->first);
    if (isLent(call, call.arguments[site->second]))
      return false;
    const FunctionDecl* callee = definitionCalledBy(site->first);
    return !callee || site->second >= callee->getNumParams() || !index_.bodyOf(callee) ||
           !isa<CompoundStmt>(callee->getBody()) || mayEscape(callee->getParamDecl(site->second));
  }

private:
  bool mayEscape(const ParmVarDecl* parameter) {
    if (!seen_.insert(parameter).second)
      return false;
    return !parameter->getType()->isBlockPointerType() || index_.isCaptured(parameter) ||

           llvm::any_of(index_.usesOf(parameter), [&](const Flow* use) { return mayEscape(*use); });
  }

  const PlanIndex& index_;
  llvm::DenseSet<const ParmVarDecl*> seen_;
};

bool staysInExpression(const PlanIndex& index, const BlockExpr* literal) {
  const Flow* flow = index.flowOf(literal);
  return flow && !EscapeCheck(index).mayEscape(*flow);
}

/// Whether a block's copy of the variable could come and go unnoticed.
bool isCopiedUnseen(Facts& facts, const VarDecl* variable, const Flow& flow) {
  const Unit& unit = facts.index.unit();
  const QualType type = variable->getType();
  if (type->isReferenceType() || isShared(variable))
    return true;
  if (isManagedPointer(type))
    return ownershipOf(unit, variable) != Ownership::Strong ||
           facts.holders.whyHeld(variable, spanOfTemporary(flow));
  return isStandard(type->getAsCXXRecordDecl(), {"basic_string"}) ||
         (type.isTriviallyCopyableType(unit.context) && !mayHoldCountedSlot(unit, type));
}

bool holdsThisMeanwhile(const Flow& flow) {
  return !isLambdaCallOperator(dyn_cast_or_null<DeclContext>(flow.function));
}

/// How the heap block is used, if the literal is sure to be copied there.
std::optional<Use> useOnHeap(Facts& facts, const Transfer& transfer, const Flow& flow) {
  const BlockDecl* block = cast<BlockExpr>(flow.expression)->getBlockDecl();
  const auto isUnseen = [&](const auto& each) {
    return isCopiedUnseen(facts, each.getVariable(), flow);
  };
  if (!block->hasCaptures() || !llvm::all_of(block->captures(), isUnseen) ||
      (block->capturesCXXThis() && !holdsThisMeanwhile(flow)))
    return std::nullopt;
  if (takesReference(transfer))
    return transfer.use;
  if (storeOf(facts, flow))
    return Use::Owner;
  const auto site = transfer.use == Use::HeldArgument ? callOf(flow) : std::nullopt;
  if (site && appendsItsArgument(Call::of(site->first)->callee))
    return Use::HeldArgument;
  return std::nullopt;
}

void buildOnHeap(Facts& facts, Transfer& transfer, BlockLiteral& literal) {
  const std::optional<Use> use = useOnHeap(facts, transfer, *transfer.flows.front());
  if (!use || !llvm::all_of(transfer.flows, [&](const Flow* each) {
        return useOnHeap(facts, transfer, *each) == use;
      }))
    return;
  transfer.revise(Source::Owned, *use,
                  "the block always leaves the stack, so it starts on the heap");
  literal.isBuiltOnHeap = true;
}

void holdNothing(Facts& facts, const Flow& flow, BlockLiteral& literal) {
  constexpr const char* because = "the block is only called, while its variables hold what it uses";
  const auto* expression = cast<BlockExpr>(flow.expression);
  if (!isPrivateToFile(facts.index, flow.function) || facts.index.inspectsCounts() ||
      !staysInExpression(facts.index, expression))
    return;
  llvm::StringSet<> held;
  for (const BlockDecl::Capture& captured : expression->getBlockDecl()->captures())
    if (facts.holders.whyHeld(captured.getVariable(), spanOfTemporary(flow)))
      held.insert(captured.getVariable()->getName());
  for (Capture& capture : literal.captures) {
    if (capture.kind == Capture::Kind::Retained && held.contains(capture.name))
      borrow(capture.transfer, because);
    if (capture.kind == Capture::Kind::RetainedThis && holdsThisMeanwhile(flow))
      capture.removedBecause = because;
  }
}

/// A cell on the stack destroys nothing, even in an instantiation where no block captures it.
bool mayNeedDestroying(const PlanIndex& index, const VarDecl* variable) {
  const QualType type = variable->getType();
  return type.isDestructedType() || mayHoldCountedSlot(index.unit(), type) ||
         index.plan().variables.isDependent(variable);
}

void keepSharedOnStack(PlanIndex& index) {
  struct Sharing {
    bool mayOutliveScope = false;
    SmallVector<Capture*, 2> captures;
  };
  llvm::MapVector<SourceLocation, Sharing> variables;
  for (const BlockExpr* block : index.blocks()) {
    auto* literal = index.action<BlockLiteral>(block->getSourceRange());
    const bool stays = literal && staysInExpression(index, block);
    for (const BlockDecl::Capture& captured : block->getBlockDecl()->captures()) {
      const VarDecl* variable = captured.getVariable();
      if (!isShared(variable))
        continue;
      Sharing& sharing = variables[variable->getLocation()];
      sharing.mayOutliveScope |= !stays || mayNeedDestroying(index, variable);
      const auto isSame = [&](const Capture& each) { return each.name == variable->getName(); };
      if (stays)
        sharing.captures.push_back(&*llvm::find_if(literal->captures, isSame));
    }
  }
  for (const auto& [location, sharing] : variables) {
    auto* declared = index.action<SharedVariable>(SourceRange(location));
    if (!declared || !declared->canBeOnStack() || sharing.mayOutliveScope)
      continue;
    declared->onStackBecause = "no block that captures it outlives its scope";
    for (Capture* capture : sharing.captures)
      capture->isOnStack = true;
  }
}

} // namespace

void placeBlocks(Facts& facts) {
  keepSharedOnStack(facts.index);
  for (Transfer* transfer : facts.index.transfers()) {
    const Flow& flow = *transfer->flows.front();
    auto* literal = isa<BlockExpr>(flow.expression) && !transfer->generic
                        ? facts.index.action<BlockLiteral>(flow.expression->getSourceRange())
                        : nullptr;
    if (literal) {
      buildOnHeap(facts, *transfer, *literal);
      holdNothing(facts, flow, *literal);
    }
  }
}

} // namespace arc_rewrite
