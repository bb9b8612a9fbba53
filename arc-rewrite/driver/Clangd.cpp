// clangd is given the parse stage's flags, and told which of Clang's errors are none here.
// -U__block is left out, since clangd would apply it again after the headers.
#include "driver/Clangd.h"

#include "driver/Installation.h"

#include <llvm/Support/YAMLParser.h>

namespace arc_rewrite {

std::string clangdConfig() {
  return R"(# Lets clangd read sources that use ARC. Made by arc-rewrite --clangd-config.
CompileFlags:
  Add: [-DARC_PARSING, -fblocks, -U__BLOCKS__, -Wno-ignored-attributes,
    -idirafter, ")" +
         llvm::yaml::escape(Installation().includes()) + R"("]
  Remove: [--arc-*, -Warc-*, -Wno-arc-*, -Werror=arc-*, -Wno-error=arc-*]
Diagnostics:
  Suppress: [ret_local_block, attributes_not_allowed]
)";
}

} // namespace arc_rewrite
