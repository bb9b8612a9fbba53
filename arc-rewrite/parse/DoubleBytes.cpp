// Looks at lines alone, since the tokens are what is in doubt.
#include "parse/DoubleBytes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

namespace arc_rewrite {
namespace {

using llvm::StringRef;

bool mayEndInDoubleByte(StringRef line) {
  return line.consume_back("\\") && line.contains("//") && !llvm::isASCII(line.back()) &&
         !llvm::json::isUTF8(line);
}

} // namespace

void DoubleByteWatcher::LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                                         clang::SrcMgr::CharacteristicKind, clang::FileID,
                                         clang::SourceLocation) {
  if (reason != LexedFileChangeReason::EnterFile)
    return;
  const clang::SourceManager& sources = preprocessor_.getSourceManager();
  clang::DiagnosticsEngine& diagnostics = preprocessor_.getDiagnostics();
  const StringRef text = sources.getBufferData(file);
  for (const StringRef whole : llvm::split(text, '\n')) {
    const StringRef line = whole.rtrim();
    if (!mayEndInDoubleByte(line))
      continue;
    const StringRef next = text.substr(whole.end() + 1 - text.begin()).split('\n').first.trim();
    if (!next.empty() && !next.starts_with("//"))
      diagnostics.Report(
          sources.getComposedLoc(file, line.end() - 1 - text.begin()),
          diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Error,
                                      "this comment's last character ends in the byte of a "
                                      "backslash, which hides the next line; put a '.' after it"));
  }
}

} // namespace arc_rewrite
