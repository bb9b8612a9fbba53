// Writes a rewritten source where the host compiler can read it.
#include "driver/StandIn.h"

#include "driver/OutputFile.h"
#include "render/Inlining.h"

#include <llvm/Support/FileSystem.h>

namespace arc_rewrite {
namespace {

/// Gives each inlined system header a file again, so that the host keeps its warnings off. A line
/// marker could say the same in one file, but -Wpedantic objects to it.
llvm::Error writeWithSystemParts(StandIn& standIn, llvm::StringRef text) {
  std::string remainder;
  while (text.contains(systemHeaderBegin)) {
    const auto [before, rest] = text.split(systemHeaderBegin);
    const auto [header, after] = rest.split(systemHeaderEnd);
    const std::string name = "arc-system-part-" + std::to_string(standIn.systemParts.size());
    standIn.systemParts.push_back(folderOf(standIn.path).str() + name);
    if (llvm::Error error = writeOutput(standIn.systemParts.back(),
                                        "#pragma GCC system_header\n" + header.str() + "\n\n"))
      return error;
    remainder += before.str() + "#include \"" + name + "\"\n";
    text = after;
  }
  return writeOutput(standIn.path, remainder + text.str());
}

} // namespace

llvm::Expected<StandIn> writeStandIn(const std::string& source, const Rewritten& rewritten,
                                     Scratch& scratch) {
  StandIn standIn{.source = source,
                  .path = {},
                  .inlinedHeaders = rewritten.inlinedHeaders,
                  .holdsForcedHeaders = rewritten.holdsForcedHeaders,
                  .isPiped = !rewritten.usesDialect};
  // As deep as the source, so that #include "../x.h" cannot climb out to a stranger's file.
  llvm::SmallString<256> realSource;
  if (const std::error_code error =
          llvm::sys::fs::real_path(standIn.isStandardInput() ? "." : source, realSource))
    return llvm::createFileError(source, error);
  if (llvm::Error error = scratch.place(llvm::sys::path::filename(source), realSource.count('/'))
                              .moveInto(standIn.path))
    return error;
  if (llvm::Error error = standIn.isPiped ? writeOutput(standIn.path, rewritten.text)
                                          : writeWithSystemParts(standIn, rewritten.text))
    return error;
  return standIn;
}

} // namespace arc_rewrite
