// Keeps two pieces of text from running together into a different token.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace arc_rewrite {

/// Appends the text, after a space if it needs one.
void appendApart(std::string& output, llvm::StringRef text);

} // namespace arc_rewrite
