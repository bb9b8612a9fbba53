// Line splices: a backslash and the line break after it, which may come between any two characters.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace arc_rewrite {

llvm::StringRef skipSplices(llvm::StringRef text);
std::string withoutSplices(llvm::StringRef text);

} // namespace arc_rewrite
