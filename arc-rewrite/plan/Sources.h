// Where the managed pointer of an expression comes from.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

/// Nothing for a kind of expression that the tool does not know.
std::optional<Source> sourceOf(const Plan& plan, const clang::Expr* expression);

} // namespace arc_rewrite
