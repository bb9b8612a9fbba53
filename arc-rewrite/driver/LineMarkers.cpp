// Compilers escape names in their own ways, so the first marker is what tells the temporary's.
#include "driver/LineMarkers.h"

#include "driver/OutputFile.h"
#include "render/SourceText.h"

#include <llvm/ADT/StringExtras.h>

namespace arc_rewrite {
namespace {

/// The name, quotes included, in a line such as `# 1 "name" 2`. Empty for any other line.
llvm::StringRef markedName(llvm::StringRef line) {
  if (!line.consume_front("# "))
    return {};
  line = line.drop_while(llvm::isDigit);
  return line.starts_with(" \"") ? line.slice(1, line.rfind('"') + 1) : "";
}

std::string correctMarkers(llvm::StringRef text, const StandIn& standIn) {
  const llvm::StringRef folder = folderOf(markedName(text.split('\n').first));
  if (folder.empty() || standIn.isPiped)
    return text.str();
  const std::string source =
      stringLiteral(standIn.isStandardInput() ? standardInputName.str() : standIn.source);
  std::string result;
  llvm::ListSeparator lineBreak("\n");
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    result += lineBreak;
    if (const llvm::StringRef name = markedName(line); name.starts_with(folder))
      result.append(line.begin(), name.begin()).append(source).append(name.end(), line.end());
    else
      result += line;
  }
  return result;
}

} // namespace

llvm::Error deliverPreprocessed(const CommandLine& line, const StandIn& standIn) {
  if (!line.preprocesses())
    return llvm::Error::success();
  llvm::Expected<std::string> text = readText(standIn.preprocessedPath());
  if (!text)
    return text.takeError();
  return writeOutput(line.output().empty() ? "-" : line.output(), correctMarkers(*text, standIn));
}

} // namespace arc_rewrite
