// A look at a source that takes milliseconds, and tells how much of the parse can be spared.
#pragma once

#include "parse/LeadingIncludes.h"
#include "parse/ParseOptions.h"

#include <optional>

namespace arc_rewrite {

struct Survey {
  /// The source's text, if it is certain not to opt in.
  std::optional<std::string> plainText;
  /// All that the flags, the environment and the installed compilers mean to the parse. The
  /// source's name is no part of it.
  std::vector<std::string> configuration;
  /// False for a pipe, of which nothing else is then known.
  bool canBeReread = false;
  LeadingIncludes leading;
};

/// Gives nothing after an error, which it has printed.
std::optional<Survey> survey(const ParseOptions& options);

} // namespace arc_rewrite
