#include "model/ExplicitInstantiations.h"

using namespace clang;

namespace arc_rewrite {

std::vector<TokenRange> findExplicitInstantiations(const Unit& unit) {
  const TokenStream& tokens = unit.tokens;
  const auto isOneOf = [&](TokenIndex index, std::initializer_list<tok::TokenKind> kinds) {
    return llvm::is_contained(kinds, tokens[index].kind);
  };
  std::vector<TokenRange> found;
  for (TokenIndex index = 1; index + 1 < tokens.size(); ++index) {
    if (tokens[index].kind != tok::kw_template || !unit.inDialect(tokens[index].location) ||
        isOneOf(index - 1, {tok::period, tok::arrow, tok::coloncolon}) ||
        isOneOf(index + 1, {tok::less, tok::kw_class, tok::kw_struct, tok::kw_union}))
      continue;
    const TokenIndex first = index;
    while (!isOneOf(index, {tok::semi, tok::eof}))
      ++index;
    found.push_back({first, index});
  }
  return found;
}

} // namespace arc_rewrite
