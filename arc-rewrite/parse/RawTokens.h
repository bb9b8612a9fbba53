// A file's tokens as they are written, before any preprocessing.
#pragma once

#include "parse/Splices.h"

#include <clang/Basic/LangOptions.h>
#include <clang/Basic/SourceLocation.h>
#include <clang/Basic/TokenKinds.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace arc_rewrite {

struct RawToken {
  /// Keywords too are `raw_identifier`. All that follows `#include` is one `header_name`.
  clang::tok::TokenKind kind = clang::tok::eof;
  /// Points into the file's text. Unlike Clang's tokens, it never starts with a line splice.
  llvm::StringRef text;
  bool startsLine = false;

  /// The text without its line splices. It lasts as long as the text does.
  [[nodiscard]] llvm::StringRef word() const;
  [[nodiscard]] bool is(llvm::StringRef other) const { return word() == other; }
};

/// Whether nothing but line splices comes between two tokens.
bool touch(const RawToken& left, const RawToken& right);

/// The `@` that a token is spelled with first, or null. To Clang, a splice before it is part of it.
const char* atSignOf(const clang::SourceManager& sources, clang::SourceLocation token);

/// A NUL must follow the text. The result ends with an `eof` token.
std::vector<RawToken> lexRaw(llvm::StringRef text, const clang::LangOptions& language);

} // namespace arc_rewrite
