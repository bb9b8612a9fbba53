// A source's leading includes, precompiled once for both of its parses.
#pragma once

#include "parse/ParseOptions.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <string>

namespace arc_rewrite {

struct Preamble {
  /// Empty if the headers cannot be read ahead of the source.
  llvm::SmallVector<char, 0> precompiled;
  /// Every identifier that they mention, for mentions().
  std::string names;
};

/// The text is that of LeadingIncludes.
Preamble buildPreamble(const ParseOptions& options, llvm::StringRef text);

bool mentions(llvm::StringRef names, llvm::StringRef name);

} // namespace arc_rewrite
