// Plans the dialect's own words, none of which may reach the host compiler.
#include "plan/Planners.h"

namespace arc_rewrite {
namespace {

bool isString(const TokenStream& tokens, TokenIndex index) {
  return tokens[index].kind == clang::tok::string_literal ||
         (tokens[index].keyword == Keyword::Literal && tokens.spelling(index).ends_with("\""));
}

TokenRange withAdjacentStrings(const TokenStream& tokens, TokenIndex first) {
  TokenRange range{first, first};
  while (isString(tokens, first) && isString(tokens, range.last + 1))
    ++range.last;
  return range;
}

} // namespace

void planKeywords(const Plan& plan, PlanBuilder& builder) {
  const Unit& unit = plan.model.unit;
  llvm::SmallVector<TokenIndex> openPoolEnds;
  for (const TokenIndex index : unit.tokens.keywords()) {
    const Token& token = unit.tokens[index];
    const TokenRange range{index, index};
    if (!unit.inDialect(token.location))
      continue;
    if (token.keyword == Keyword::Literal || token.keyword == Keyword::Box) {
      if (!isString(unit.tokens, index - 1))
        builder.add(withAdjacentStrings(unit.tokens, index), Literal{});
    } else if (token.keyword == Keyword::Pool) {
      while (!openPoolEnds.empty() && openPoolEnds.back() < index)
        openPoolEnds.pop_back();
      builder.add(range, Pool{.depth = static_cast<unsigned>(openPoolEnds.size())});
      openPoolEnds.push_back(matchingBracket(unit.tokens, index + 1));
    } else if (token.keyword != Keyword::Class) {
      builder.add(range, DropKeyword{});
    }
  }
}

} // namespace arc_rewrite
