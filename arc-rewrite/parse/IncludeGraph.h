// Which file includes which, and so which files have opted in.
#pragma once

#include "parse/KnownHeaders.h"

#include <clang/Basic/FileEntry.h>
#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>

#include <cstdint>
#include <string>
#include <vector>

namespace arc_rewrite {

enum class FileRole : std::uint8_t {
  Dialect,  ///< Includes <arc/arc.h>, directly or not. The only kind that is lowered.
  Manual,   ///< The main file under --manual.
  Runtime,  ///< One of our own headers.
  Standard, ///< The C++ standard library, the compiler's own headers, and what they bring in.
  Plain,    ///< Any other file that has not opted in.
};

/// One #include that the preprocessor reached.
struct Inclusion {
  clang::FileID includer;
  /// From the `#` to the end of the file name.
  clang::CharSourceRange directive;
  clang::FileEntryRef file;
  /// Invalid if a guard or `#pragma once` skipped the file.
  clang::FileID entered;
  std::string spelledName;
  /// Found in the includer's own folder, rather than on the search path.
  bool besideIncluder = false;
};

class IncludeGraph {
public:
  IncludeGraph(const clang::SourceManager& sources, const KnownHeaders& known)
      : sources_(sources), known_(known) {}

  /// The role of the file in which the location is, or in which its macro is used.
  [[nodiscard]] FileRole roleOf(clang::SourceLocation location) const;
  /// In the order that they were reached.
  [[nodiscard]] llvm::ArrayRef<Inclusion> inclusions() const { return inclusions_; }
  /// What #if made the preprocessor skip in files that are not Standard or Runtime, in order. Each
  /// runs from the `#` of one directive to the end of another.
  [[nodiscard]] llvm::ArrayRef<clang::SourceRange> skippedRanges() const { return skipped_; }
  /// Whether any file included <arc/arc.h>.
  [[nodiscard]] bool usesDialect() const { return usesDialect_; }

private:
  friend class IncludeRecorder;

  const clang::SourceManager& sources_;
  const KnownHeaders& known_;
  std::vector<Inclusion> inclusions_;
  std::vector<clang::SourceRange> skipped_;
  /// A preamble's files are added when they are first asked about.
  mutable llvm::DenseMap<clang::FileID, FileRole> roles_;
  bool usesDialect_ = false;
};

} // namespace arc_rewrite
