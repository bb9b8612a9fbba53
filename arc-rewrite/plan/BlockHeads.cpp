// Plans the results and parameters of block literals.
#include "model/Managed.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>
#include <clang/Basic/Builtins.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// From `first` up to `end`, if there are any.
std::optional<TokenRange> tokensBefore(TokenIndex first, TokenIndex end) {
  return first < end ? std::optional(TokenRange{first, end - 1}) : std::nullopt;
}

class BlockHeadPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitBlockExpr(BlockExpr* literal) override {
    const BlockDecl* block = literal->getBlockDecl();
    const auto range = builder().locate(literal->getSourceRange());
    const auto body = builder().locate(block->getBody()->getSourceRange());
    if (!range || !body)
      return true;
    auto& planned = builder().obtain<BlockLiteral>(*range);
    planned.body = *body;
    if (block->getSignatureAsWritten()) // An instantiation has none.
      readHead(block, {range->first, body->first}, planned.head);
    for (const ParmVarDecl* parameter : block->parameters())
      if (variables().isReceived(parameter))
        addReceived(parameter, planned.head);
    return true;
  }

  bool VisitCallExpr(CallExpr* call) override {
    if (!isa_and_nonnull<BlockDecl>(function()) ||
        call->getBuiltinCallee() != Builtin::BI__builtin_va_start || call->getNumArgs() != 2)
      return true;
    if (const auto last = builder().locate(call->getArg(1)->getSourceRange()))
      builder().add(call->getSourceRange(), StartVariadic{*last});
    return true;
  }

private:
  void addReceived(const ParmVarDecl* parameter, BlockHead& head) const {
    const auto type = findSpecifiers(tokens(), parameter->getTypeSourceInfo()->getTypeLoc());
    if (type && llvm::none_of(head.received,
                              [&](const Specifiers& each) { return each.name == type->name; }))
      head.received.push_back(*type);
  }

  /// `range` runs from the caret to the body's opening brace.
  void readHead(const BlockDecl* block, TokenRange range, BlockHead& head) const {
    TokenIndex resultBegin = range.first + 1;
    while (tokens()[resultBegin].kind == tok::kw___attribute)
      resultBegin = matchingBracket(tokens(), resultBegin + 1) + 1;
    head.attributes = tokensBefore(range.first + 1, resultBegin);

    const TypeLoc written = skipDecoration(block->getSignatureAsWritten()->getTypeLoc());
    const auto signature = written.getAs<FunctionProtoTypeLoc>();
    const auto opening = signature ? tokens().indexOf(signature.getLParenLoc()) : std::nullopt;
    if (opening && tokens()[*opening].kind == tok::l_paren) {
      head.parameters = TokenRange{*opening, matchingBracket(tokens(), *opening)};
      head.hasTrailingResult = signature.getTypePtr()->hasTrailingReturn();
      head.isVariadic = block->isVariadic();
      head.restOfResult = restOfResult(signature, range.last);
      if (signature.getExceptionSpecRange().isValid())
        dropAttributes(range.last, head);
    } else if (!signature && written.getType()->isFunctionType()) {
      head.unnamedParameters = block->getNumParams() + (block->isVariadic() ? 1 : 0);
    }
    if (!block->blockMissingReturnType())
      head.resultType =
          tokensBefore(resultBegin, head.parameters ? head.parameters->first : range.last);
  }

  /// GCC and Clang want a lambda's attributes on opposite sides of its `noexcept`.
  void dropAttributes(TokenIndex body, BlockHead& head) const {
    head.attributes.reset();
    for (TokenIndex index = head.parameters->last; index < body; ++index)
      if (tokens()[index].kind == tok::kw___attribute)
        builder().add(TokenRange{index, matchingBracket(tokens(), index + 1)}, DropKeyword{});
  }

  [[nodiscard]] std::optional<TokenRange> restOfResult(FunctionProtoTypeLoc signature,
                                                       TokenIndex body) const {
    const std::optional<TokenIndex> end = tokens().indexOf(signature.getLocalRangeEnd());
    return end && tokens()[*end + 1].kind == tok::r_paren ? tokensBefore(*end + 1, body)
                                                          : std::nullopt;
  }
};

} // namespace

Planner plannerOfBlockHeads(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<BlockHeadPlanner>(plan, builder);
}

} // namespace arc_rewrite
