// Puts masks on each file before Clang reads it, and takes them off after the parse.
#pragma once

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

#include <string>

namespace arc_rewrite {

class MaskedFiles : public clang::PPCallbacks {
public:
  /// Masks the main file at once, and the others as they are included.
  explicit MaskedFiles(clang::Preprocessor& preprocessor);

  void InclusionDirective(clang::SourceLocation hash, const clang::Token& directive,
                          llvm::StringRef name, bool isAngled, clang::CharSourceRange nameRange,
                          clang::OptionalFileEntryRef file, llvm::StringRef searchPath,
                          llvm::StringRef relativePath, const clang::Module* module,
                          bool isImported, clang::SrcMgr::CharacteristicKind kind) override;

  /// The length of the mask that starts at this character of a buffer, or zero.
  [[nodiscard]] size_t maskLengthAt(const char* character) const;
  /// Whether every file was text that Clang can read. If not, an error has said why.
  [[nodiscard]] bool allAreText() const { return allAreText_; }

  void unmask();

private:
  struct Covered {
    char* place = nullptr;
    std::string original;
  };

  void mask(clang::FileEntryRef file, bool isSystem, clang::SourceLocation includedAt);
  void reportEncoding(clang::FileEntryRef file, llvm::StringRef encoding,
                      clang::SourceLocation includedAt);

  clang::Preprocessor& preprocessor_;
  llvm::DenseSet<const clang::FileEntry*> seen_;
  llvm::DenseMap<const char*, Covered> covered_;
  bool allAreText_ = true;
};

} // namespace arc_rewrite
