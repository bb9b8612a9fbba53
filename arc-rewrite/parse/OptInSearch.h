// Tells, without a parse, that a source cannot have opted in. It needs only Clang's lexer, so that
// arc-c++ can run it without loading the rest.
#pragma once

#include <clang/Basic/FileManager.h>

#include <cstdint>
#include <string>
#include <vector>

namespace arc_rewrite {

/// Where a source's headers come from. The order of each list does not matter.
struct HeaderSources {
  /// The folder that holds arc/arc.h.
  std::string runtimeIncludes;
  /// Those that flags and the environment name.
  std::vector<std::string> namedFolders = {};
  /// Those that the compiler searches unasked. The C++ library's may be left out.
  std::vector<std::string> builtInFolders = {};
  /// From -include and -imacros.
  std::vector<std::string> forcedHeaders = {};
};

enum class OptIn : std::uint8_t {
  No,         ///< No choice of #if branches leads to <arc/arc.h>.
  Incomplete, ///< None does, but some header is in none of the folders.
  Unknown,    ///< Only the preprocessor can tell, as for a computed #include.
  Likely,     ///< Some choice of branches does.
};

OptIn searchForOptIn(llvm::StringRef source, const HeaderSources& headers,
                     clang::FileManager& files);

} // namespace arc_rewrite
