// In GBK, Big5 and Shift JIS a character can end in the byte of a backslash. At the end of a `//`
// comment, Clang takes that for a line splice, and a host that was told the encoding does not.
#pragma once

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>

namespace arc_rewrite {

/// Reports each such comment that hides code from Clang.
class DoubleByteWatcher : public clang::PPCallbacks {
public:
  explicit DoubleByteWatcher(const clang::Preprocessor& preprocessor)
      : preprocessor_(preprocessor) {}

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind kind, clang::FileID previous,
                        clang::SourceLocation location) override;

private:
  const clang::Preprocessor& preprocessor_;
};

} // namespace arc_rewrite
