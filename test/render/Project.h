// Sources that exist only in memory, and parse in about a millisecond.
#pragma once

#include "parse/ParseOptions.h"

namespace arc_rewrite::test {

using Files = std::map<std::string, std::string>;

/// Files are named from /project, and the source is main.cpp.
ParseOptions project(const Files& files);

inline constexpr llvm::StringRef opening =
    "#include <arc/arc.h>\ntemplate <class> void unparsed() {\n";
inline constexpr llvm::StringRef closing = "\n}\n";

/// A source that has the code on line 3, in a template's body. Clang does not parse that body, so
/// any tokens will do as long as their brackets balance.
std::string sourceAround(const std::string& code);

} // namespace arc_rewrite::test
