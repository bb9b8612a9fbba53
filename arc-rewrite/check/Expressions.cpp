// Steps through the nodes that Clang puts around what the user wrote.
#include "check/Expressions.h"

#include "model/Conventions.h"
#include "model/Library.h"
#include "model/Syntax.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/DenseMap.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const Expr* wrappedOperand(const Expr* expression) {
  if (const auto* cast = dyn_cast<CastExpr>(expression))
    return cast->getSubExpr();
  if (const auto* construction = dyn_cast<CXXConstructExpr>(expression))
    return construction->getNumArgs() == 1 ? construction->getArg(0) : nullptr;
  if (const auto* list = dyn_cast<InitListExpr>(expression))
    return list->getNumInits() == 1 && !list->getType()->isArrayType() ? list->getInit(0) : nullptr;
  if (const auto* call = dyn_cast<CallExpr>(expression))
    return passesSlotOn(call->getDirectCallee()) ? call->getArg(0) : nullptr;
  return nullptr;
}

SmallVector<CapturedValue> capturesOfLambda(const LambdaExpr* lambda) {
  SmallVector<CapturedValue> captures;
  for (const LambdaCapture& capture : lambda->captures()) {
    const bool copiesThis = capture.getCaptureKind() == LCK_This &&
                            (capture.isExplicit() || lambda->getCaptureDefault() == LCD_ByCopy);
    if (copiesThis || capture.getCaptureKind() == LCK_ByCopy)
      captures.push_back({copiesThis ? nullptr : capture.getCapturedVar(), capture.getLocation()});
  }
  return captures;
}

SmallVector<CapturedValue> capturesOfBlock(const BlockDecl* block) {
  llvm::SmallDenseMap<const ValueDecl*, SourceLocation> firstUses;
  forEachEvaluated(block->getBody(), [&](const Stmt* statement) {
    if (const auto* use = dyn_cast<DeclRefExpr>(statement))
      firstUses.try_emplace(use->getDecl(), use->getLocation());
    else if (isa<CXXThisExpr>(statement))
      firstUses.try_emplace(nullptr, statement->getBeginLoc());
  });
  SmallVector<CapturedValue> captures;
  const auto add = [&](const ValueDecl* variable) {
    captures.push_back({variable, firstUses.lookup_or(variable, block->getCaretLocation())});
  };
  if (block->capturesCXXThis())
    add(nullptr);
  for (const BlockDecl::Capture& capture : block->captures())
    add(capture.getVariable());
  return captures;
}

} // namespace

bool isNull(ASTContext& context, const Expr* expression) {
  return expression->IgnoreParenCasts()->isNullPointerConstant(
             context, Expr::NPC_ValueDependentIsNotNull) != Expr::NPCK_NotNull;
}

const Expr* convertedOperand(const CastExpr* cast) {
  const Expr* operand = cast->getSubExpr();
  while (const auto* step = dyn_cast<ImplicitCastExpr>(operand)) {
    if (!step->isPartOfExplicitCast() ||
        llvm::is_contained({CK_UserDefinedConversion, CK_ArrayToPointerDecay}, step->getCastKind()))
      break;
    operand = step->getSubExpr();
  }
  return operand;
}

const Expr* originOf(const Expr* expression) {
  while (true) {
    const Expr* inner = expression->IgnoreParens()->IgnoreImplicit();
    if (inner == expression)
      inner = wrappedOperand(expression);
    if (!inner)
      return expression;
    expression = inner;
  }
}

const Expr* ownedThroughPlainBase(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  const auto* method = call ? dyn_cast_or_null<CXXMethodDecl>(call->callee) : nullptr;
  if (!method || call->arguments.empty() || !isStandard(method->getParent(), {"unique_ptr"}))
    return nullptr;
  const TemplateArgument& deleter =
      cast<ClassTemplateSpecializationDecl>(method->getParent())->getTemplateArgs()[1];
  return isStandard(deleter.getAsType()->getAsCXXRecordDecl(), {"default_delete"})
             ? beforePlainBase(call->arguments.front().value)
             : nullptr;
}

void forEachEvaluated(const Stmt* root, llvm::function_ref<void(const Stmt*)> visit) {
  SmallVector<const Stmt*, 32> pending{root};
  while (!pending.empty()) {
    const Stmt* next = pending.pop_back_val();
    if (!next || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(next))
      continue;
    visit(next);
    if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(next))
      pending.push_back(argument->getExpr());
    else if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(next))
      pending.push_back(initialiser->getExpr());
    else if (const auto* block = dyn_cast<BlockExpr>(next))
      pending.push_back(block->getBody());
    const auto first = std::ssize(pending);
    llvm::append_range(pending, next->children());
    std::reverse(pending.begin() + first, pending.end());
  }
}

SmallVector<CapturedValue> capturesOf(const Expr* closure) {
  if (const auto* lambda = dyn_cast<LambdaExpr>(closure))
    return capturesOfLambda(lambda);
  const auto* block = dyn_cast<BlockExpr>(closure);
  return block ? capturesOfBlock(block->getBlockDecl()) : SmallVector<CapturedValue>();
}

} // namespace arc_rewrite
