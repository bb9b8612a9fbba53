// The standard and runtime headers that a source includes before its first token of code, itself
// or through its own headers. They mean the same in the source and in the output.
#pragma once

#include "parse/KnownHeaders.h"

#include <clang/Lex/Preprocessor.h>

#include <string>
#include <vector>

namespace arc_rewrite {

struct LeadingIncludes {
  /// An #include for each.
  std::string text;
  /// What is defined or tested among them, such as include guards. The headers can be read ahead
  /// of the source only if they mention none of these.
  std::vector<std::string> macros;
};

/// Uses up the preprocessor.
LeadingIncludes findLeadingIncludes(clang::Preprocessor& preprocessor, const KnownHeaders& known);

} // namespace arc_rewrite
