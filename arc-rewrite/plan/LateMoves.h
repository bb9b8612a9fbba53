// A `std::move` must not empty its slot while another operand may still read it, as the index of
// `byName[node->name] = std::move(node)` does.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

/// The moved slot on the right, if finding the slot on the left could read it. Otherwise null.
const clang::Expr* moveThatWaitsForStore(const Unit& unit, const clang::BinaryOperator* assignment);

} // namespace arc_rewrite
