// Sorts the bytes of a text into keywords, comments and the like.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arc_rewrite {

/// Each but Plain is also a class in page.css.
enum class Highlight : char {
  Plain = ' ',
  Comment = 'c',
  Dialect = 'd',
  Keyword = 'k',
  Number = 'n',
  Directive = 'p',
  String = 's',
  /// A name that may be the runtime's.
  Name = 'i',
};

/// One for each byte.
std::vector<Highlight> highlight(const std::string& text);

} // namespace arc_rewrite
