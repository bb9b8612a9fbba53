// Looks up the tokens that TokenRecorder gathered.
#include "parse/TokenStream.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {

std::optional<TokenIndex> TokenStream::indexOf(clang::SourceLocation location) const {
  while (location.isValid()) {
    if (const auto found = indices_.find(location); found != indices_.end())
      return found->second;
    if (location.isFileID())
      break;
    // When the parser splits `>>`, it gives the `>` a location that expands to those characters.
    const clang::CharSourceRange expansion = sources_.getImmediateExpansionRange(location);
    if (expansion.isTokenRange())
      break;
    location = expansion.getBegin();
  }
  return std::nullopt;
}

std::optional<TokenRange> TokenStream::rangeOf(clang::SourceRange range) const {
  const std::optional<TokenIndex> first = indexOf(range.getBegin());
  const std::optional<TokenIndex> last = indexOf(range.getEnd());
  if (!first || !last || *first > *last)
    return std::nullopt;
  return TokenRange{*first, *last};
}

llvm::ArrayRef<llvm::StringRef> TokenStream::propertyAttributes(TokenIndex index) const {
  const auto found = propertyAttributes_.find(index);
  if (found == propertyAttributes_.end())
    return {};
  return found->second;
}

} // namespace arc_rewrite
