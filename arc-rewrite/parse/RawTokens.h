// A file's tokens as they are written, before any preprocessing.
#pragma once

#include <clang/Basic/LangOptions.h>
#include <clang/Basic/TokenKinds.h>
#include <llvm/ADT/StringRef.h>

#include <vector>

namespace arc_rewrite {

struct RawToken {
  /// Keywords too are `raw_identifier`. All that follows `#include` is one `header_name`.
  clang::tok::TokenKind kind = clang::tok::eof;
  /// Points into the file's text.
  llvm::StringRef text;
  bool startsLine = false;
};

/// A NUL must follow the text. The result ends with an `eof` token.
std::vector<RawToken> lexRaw(llvm::StringRef text, const clang::LangOptions& language);

} // namespace arc_rewrite
