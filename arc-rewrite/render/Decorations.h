// Edits whose text is final, filed under the tokens that they touch.
#pragma once

#include "parse/TokenStream.h"

#include <llvm/ADT/SmallVector.h>

#include <map>
#include <string>

namespace arc_rewrite {

/// An Edit with its excerpts spelled out.
struct Change {
  TokenRange range;
  bool replaces = false;
  std::string before;
  std::string after;
};

struct Decoration {
  /// The wraps that put text before and after the token, outermost first.
  llvm::SmallVector<const Change*, 1> opening;
  llvm::SmallVector<const Change*, 1> closing;
  const Change* removedBy = nullptr;

  [[nodiscard]] std::string prefix() const;
  [[nodiscard]] std::string suffix() const;
  /// A replacement's text stands at its first token.
  [[nodiscard]] std::string replacement(TokenIndex token) const;
};

using Decorations = std::map<TokenIndex, Decoration>;

/// The changes nest, with outer ones first, and must outlive the result.
Decorations decorate(llvm::ArrayRef<Change> changes);

inline auto decorationsIn(const Decorations& decorations, TokenRange range) {
  return llvm::make_range(decorations.lower_bound(range.first),
                          decorations.upper_bound(range.last));
}

} // namespace arc_rewrite
