// Finds the text that Clang cannot parse as C++, and what it can parse in its place.
#pragma once

#include <clang/Basic/LangOptions.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace arc_rewrite {

/// As long as the text that it covers, and with the same line breaks, so every offset still holds.
struct Mask {
  size_t offset = 0;
  std::string text;
  /// A keyword, if the text is only another name for that.
  std::string keyword = {};
};

/// Masks for the `@` forms, which <arc/dialect/> gives meaning. A NUL must follow the text.
std::vector<Mask> maskAtForms(llvm::StringRef text, const clang::LangOptions& language);

/// Masks for every `__block`, if the text uses that as an ordinary name. A NUL must follow the
/// text.
std::vector<Mask> maskBlockAsName(llvm::StringRef text, const clang::LangOptions& language);

} // namespace arc_rewrite
