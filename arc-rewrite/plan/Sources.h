// Where the managed pointer of an expression comes from.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

/// Nothing for a kind of expression that the tool does not know.
std::optional<Source> sourceOf(const Plan& plan, const clang::Expr* expression);

/// An initialiser without the braces around its one value.
const clang::Expr* withoutBraces(const clang::Expr* initialiser);

} // namespace arc_rewrite
