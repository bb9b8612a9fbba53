// Gives the user's text back to strings that `#` made while the `@` forms were masked.
#pragma once

#include "render/SourceText.h"

namespace arc_rewrite {

/// The spelling of a token of the macro use that is written at `use`.
std::string unmaskedSpelling(const Unit& unit, TokenIndex token, TextSpan use);

} // namespace arc_rewrite
