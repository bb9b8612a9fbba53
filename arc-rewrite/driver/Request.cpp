// Turns a compiler's command line into a request, and guards the files that the request reads.
#include "driver/Request.h"

#include "driver/ParserFlags.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {

namespace fs = llvm::sys::fs;

RewriteRequest makeRequest(const CommandLine& line) {
  RewriteRequest request;
  request.flags = parserFlags(line);
  request.runtimeIncludes = line.runtime.includes();
  request.optimise = line.optimise;
  request.manual = line.manual;
  request.debug = line.debug;
  return request;
}

llvm::Error checkNotAnInput(llvm::StringRef output, const RewriteRequest& request,
                            const InputLog& inputs) {
  const auto isOutput = [&](llvm::StringRef input) {
    llvm::SmallString<256> path(input);
    if (!request.directory.empty())
      llvm::sys::path::make_absolute(request.directory, path);
    return fs::equivalent(path, output);
  };
  if (fs::is_regular_file(output) &&
      (isOutput(request.source) || llvm::any_of(inputs.filesRead(), isOutput)))
    return llvm::createStringError("the output '" + output + "' is also an input");
  return llvm::Error::success();
}

} // namespace arc_rewrite
