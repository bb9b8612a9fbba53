// Builds the IncludeGraph while the preprocessor runs.
#pragma once

#include "parse/IncludeGraph.h"
#include "parse/ParseOptions.h"
#include "parse/TokenStream.h"

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/DenseSet.h>

namespace arc_rewrite {

class IncludeRecorder : public clang::PPCallbacks {
public:
  IncludeRecorder(clang::Preprocessor& preprocessor, const ParseOptions& options);

  void InclusionDirective(clang::SourceLocation hash, const clang::Token& directive,
                          llvm::StringRef name, bool isAngled, clang::CharSourceRange nameRange,
                          clang::OptionalFileEntryRef file, llvm::StringRef searchPath,
                          llvm::StringRef relativePath, const clang::Module* module,
                          bool isImported, clang::SrcMgr::CharacteristicKind kind) override;
  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind kind, clang::FileID previous,
                        clang::SourceLocation location) override;
  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation endif) override;

  /// Whether the preprocessor is now in a file that is not Standard or Runtime.
  [[nodiscard]] bool inUserFile() const { return inUserFile_; }
  /// Whether a header in quotes was not found. It might have opted its includer in.
  [[nodiscard]] bool missedUserHeader() const { return missedUserHeader_; }

  /// Works out which files have opted in. Call it once, after the parse.
  const IncludeGraph& finish(const TokenStream& tokens);

private:
  [[nodiscard]] FileRole roleOnEntry(clang::FileID file, clang::FileID includer,
                                     bool isSystem) const;
  [[nodiscard]] llvm::DenseSet<const clang::FileEntry*> filesThatOptIn() const;

  const clang::SourceManager& sources_;
  KnownHeaders known_;
  IncludeGraph graph_;
  bool manual_;
  bool leavesMissingHeaders_;
  bool inUserFile_ = false;
  bool missedUserHeader_ = false;
};

} // namespace arc_rewrite
