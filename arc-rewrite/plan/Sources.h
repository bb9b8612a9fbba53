// Where the managed pointer of an expression comes from.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

/// Nothing for a kind of expression that the tool does not know.
std::optional<Source> sourceOf(const Plan& plan, const clang::Expr* expression);

/// An initialiser without the braces around its one value.
const clang::Expr* withoutBraces(const clang::Expr* initialiser);

/// A strong variable that may have no owning type here, so that a reference must bind to a copy.
bool isPlainStrong(const Plan& plan, const clang::Expr* use);

} // namespace arc_rewrite
