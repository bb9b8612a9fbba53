// Tells the standard library's headers and the runtime's by where they are.
#pragma once

#include "parse/ParseOptions.h"

#include <clang/Basic/FileManager.h>
#include <llvm/Support/Regex.h>

namespace arc_rewrite {

class KnownHeaders {
public:
  KnownHeaders(clang::FileManager& files, const ParseOptions& options);

  /// Whether a system header, or a folder of them, is the C++ library's or the compiler's own.
  [[nodiscard]] bool isStandard(llvm::StringRef path) const;
  [[nodiscard]] bool isStandard(clang::FileEntryRef file) const {
    return isStandard(file.getName());
  }
  [[nodiscard]] bool isInRuntime(clang::FileEntryRef file) const;
  /// <arc/arc.h>, or null if it is missing.
  [[nodiscard]] const clang::FileEntry* optInHeader() const { return optInHeader_; }

private:
  clang::FileManager& files_;
  llvm::Regex standardLibraryPath_;
  llvm::StringRef runtimeFolder_;
  const clang::FileEntry* optInHeader_ = nullptr;
};

} // namespace arc_rewrite
