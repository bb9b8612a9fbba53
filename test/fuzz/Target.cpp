// libFuzzer's entry point. The properties that run Clang are far slower than the others, so
// ARC_FUZZ_ONLY may choose `sources` or `text`.
#include "Properties.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace arc_rewrite::fuzz;
  const llvm::StringRef only = std::getenv("ARC_FUZZ_ONLY");
  const std::string text(data, data + size);
  if (only != "sources")
    for (const auto check : {checkRawTokens, checkMasks, checkGlue, checkCacheEntries,
                             checkLineMarkers, checkDependencies})
      check(text);
  if (only != "text")
    for (const auto check : {checkSurvey, checkRendering})
      check(text);
  return 0;
}
