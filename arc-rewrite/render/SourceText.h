// Stretches of the user's bytes, and the raw tokens and directives in them.
#pragma once

#include "parse/RawTokens.h"
#include "parse/Unit.h"

#include <string>
#include <vector>

namespace arc_rewrite {

/// The bytes from `begin` up to `end`.
struct TextSpan {
  clang::FileID file;
  unsigned begin = 0;
  unsigned end = 0;

  bool operator==(const TextSpan&) const = default;
};

llvm::StringRef textOf(const Unit& unit, TextSpan span);
TextSpan wholeFile(const Unit& unit, clang::FileID file);
/// From the start of one token to the end of another. Both locations are in a file.
TextSpan spanBetween(const Unit& unit, clang::SourceLocation first, clang::SourceLocation last);
/// Where a token of the stream is spelled, given that place's start.
TextSpan spanOfToken(const Unit& unit, TokenIndex index, clang::SourceLocation written);
std::string spellingAt(const Unit& unit, clang::SourceLocation token);
/// Whether pasting, stringifying or a builtin macro made the token.
bool isMadeUp(const Unit& unit, clang::SourceLocation token);

bool hasLineBreak(llvm::StringRef text);
bool isBlank(llvm::StringRef text);
/// A string literal whose value is the text.
std::string stringLiteral(llvm::StringRef text);

/// A directive's tokens, from its `#`.
struct Directive {
  llvm::ArrayRef<RawToken> tokens;

  /// Empty past the directive's end.
  [[nodiscard]] llvm::StringRef word(size_t index) const {
    return index < tokens.size() ? tokens[index].word() : "";
  }
  [[nodiscard]] llvm::StringRef name() const { return word(1); }
};

/// Text that starts and ends between tokens.
class LexedText {
public:
  LexedText(const Unit& unit, llvm::StringRef text);
  LexedText(const LexedText&) = delete;
  LexedText& operator=(const LexedText&) = delete;

  [[nodiscard]] llvm::ArrayRef<RawToken> tokens() const {
    return llvm::ArrayRef(tokens_).drop_back();
  }
  [[nodiscard]] unsigned beginOf(const RawToken& token) const;
  [[nodiscard]] unsigned endOf(const RawToken& token) const;
  [[nodiscard]] std::vector<Directive> directives() const;

  /// What is left without the tokens: comments, line breaks and indentation.
  [[nodiscard]] std::string layout() const;
  /// The tokens, with one space for each gap. Only a raw string can still break the line.
  [[nodiscard]] std::string onOneLine() const;

private:
  [[nodiscard]] llvm::StringRef gapBefore(size_t index) const;

  std::string text_;
  std::vector<RawToken> tokens_;
};

bool hasDirective(const Unit& unit, TextSpan span);

} // namespace arc_rewrite
