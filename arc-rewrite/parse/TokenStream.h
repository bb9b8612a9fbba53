// The tokens that the parser saw, after preprocessing. Plans and edits name places by token, so
// they need not know whether a place was written in a file or made by a macro.
#pragma once

#include <clang/Basic/SourceLocation.h>
#include <clang/Basic/TokenKinds.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace arc_rewrite {

using TokenIndex = std::uint32_t;

/// Includes both ends, like Clang's SourceRange.
struct TokenRange {
  TokenIndex first = 0;
  TokenIndex last = 0;

  [[nodiscard]] bool contains(TokenRange other) const {
    return first <= other.first && other.last <= last;
  }
  auto operator<=>(const TokenRange&) const = default;
};

/// A word of the dialect. It is one token here, whatever it expands to for Clang.
enum class Keyword : std::uint8_t {
  None,
  Strong,
  Weak,
  Autoreleasing,
  Unretained,
  Bridge,
  BridgeRetained,
  BridgeTransfer,
  ReturnsRetained,
  ReturnsNotRetained,
  Consumed,
  BlockVariable,
  Pool,     ///< Stands before the pool's opening brace.
  Class,    ///< `@class Node` and `ARC_CLASS(Node)` are both this token and then `Node`.
  Property, ///< With its attribute list.
  Literal,  ///< `@"text"` or `@42`, spelled with the `@`.
  Box,      ///< The `@` of `@(value)`.
};

struct Token {
  /// For a keyword that is a macro to Clang, the first token of its expansion.
  clang::SourceLocation location;
  /// `unknown` for a keyword of the dialect. `>>` is always two tokens, as in a template's end.
  clang::tok::TokenKind kind = clang::tok::unknown;
  Keyword keyword = Keyword::None;
};

/// Holds the tokens of every file that is not the standard library's or the runtime's. It starts
/// and ends with an `eof` token, so that every real token has two neighbours.
class TokenStream {
public:
  explicit TokenStream(const clang::SourceManager& sources) : sources_(sources) {}

  [[nodiscard]] const Token& operator[](TokenIndex index) const { return tokens_[index]; }
  [[nodiscard]] TokenIndex size() const { return static_cast<TokenIndex>(tokens_.size()); }
  [[nodiscard]] llvm::StringRef spelling(TokenIndex index) const { return spellings_[index]; }

  /// The token at a location that the AST gave, if the stream has it.
  [[nodiscard]] std::optional<TokenIndex> indexOf(clang::SourceLocation location) const;
  [[nodiscard]] std::optional<TokenRange> rangeOf(clang::SourceRange range) const;

  /// The tokens that are words of the dialect, in order.
  [[nodiscard]] llvm::ArrayRef<TokenIndex> keywords() const { return keywords_; }
  /// The words between a Property token's parentheses.
  [[nodiscard]] llvm::ArrayRef<llvm::StringRef> propertyAttributes(TokenIndex index) const;

private:
  friend class TokenRecorder;

  const clang::SourceManager& sources_;
  std::vector<Token> tokens_;
  std::vector<llvm::StringRef> spellings_;
  std::vector<TokenIndex> keywords_;
  llvm::DenseMap<clang::SourceLocation, TokenIndex> indices_;
  llvm::DenseMap<TokenIndex, llvm::SmallVector<llvm::StringRef, 2>> propertyAttributes_;
};

} // namespace arc_rewrite
