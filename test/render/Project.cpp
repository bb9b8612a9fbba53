// Stands in for <arc/arc.h> with only the keywords.
#include "Project.h"

#include <llvm/ADT/Twine.h>

namespace arc_rewrite::test {

ParseOptions project(const Files& files) {
  ParseOptions options{.source = "/project/main.cpp",
                       .flags = {"-std=c++17", "-fdelayed-template-parsing"},
                       .runtimeIncludes = "/runtime"};
  options.memoryFiles["/runtime/arc/arc.h"] =
      "#pragma once\n#ifndef ARC_REWRITTEN\n#include \"" KEYWORDS_HEADER "\"\n#endif\n";
  for (const auto& [name, text] : files)
    options.memoryFiles["/project/" + name] = text;
  return options;
}

std::string sourceAround(const std::string& code) { return (opening + code + closing).str(); }

} // namespace arc_rewrite::test
