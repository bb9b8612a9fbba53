// A change to the user's text, in terms of tokens.
#pragma once

#include "parse/TokenStream.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace arc_rewrite {

struct Edit;

/// A copy of some tokens, with the edits that lie within them. A Replace of exactly these tokens is
/// left out, so that erasing a range and quoting it elsewhere moves it.
struct Excerpt {
  TokenRange range;
  /// Keeps layout and line numbers, for a whole declaration. Otherwise the copy takes one line.
  bool keepsLines = false;
  /// Applied to this copy alone.
  std::vector<Edit> ownEdits;
};

using Text = std::vector<std::variant<std::string, Excerpt>>;

/// Edits must nest. Of two Wraps on one range the later is outside, and a Wrap is outside a
/// Replace.
struct Edit {
  enum class Kind : std::uint8_t {
    Wrap,    ///< Puts `before` and `after` around the range.
    Replace, ///< Puts `before` in place of the range's tokens, and of the edits inside it.
  };

  Kind kind = Kind::Wrap;
  TokenRange range;
  Text before = {};
  Text after = {};
};

} // namespace arc_rewrite
