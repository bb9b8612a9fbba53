// The settings with which clangd reads the dialect's plain spellings.
#pragma once

#include <string>

namespace arc_rewrite {

/// The text of a .clangd file.
std::string clangdConfig();

} // namespace arc_rewrite
