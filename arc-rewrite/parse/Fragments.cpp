#include "parse/Fragments.h"

#include <llvm/ADT/SmallVector.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;

/// Whole headers are included inside these.
bool opensNamespaceOrLinkage(const TokenStream& tokens, TokenIndex brace) {
  if (tokens[brace - 1].kind == tok::string_literal)
    return true;
  TokenIndex index = brace - 1;
  while (llvm::is_contained({tok::identifier, tok::coloncolon, tok::kw_inline}, tokens[index].kind))
    --index;
  return tokens[index].kind == tok::kw_namespace;
}

} // namespace

void findFragments(const TokenStream& tokens, const IncludeGraph& files,
                   llvm::function_ref<void(clang::SourceLocation)> found) {
  // For each open brace, whether it is a declaration's and in the dialect.
  llvm::SmallVector<bool> braces{false};
  for (TokenIndex index = 1; index + 1 < tokens.size(); ++index) {
    const Token& token = tokens[index];
    if (braces.back() && files.roleOf(token.location) == FileRole::Plain)
      found(token.location);
    if (token.kind == tok::l_brace)
      braces.push_back(!opensNamespaceOrLinkage(tokens, index) &&
                       files.roleOf(token.location) == FileRole::Dialect);
    else if (token.kind == tok::r_brace && braces.size() > 1)
      braces.pop_back();
  }
}

} // namespace arc_rewrite
