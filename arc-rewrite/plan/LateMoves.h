// A `std::move` must not empty its slot while another operand may still read it, as the index of
// `byName[node->name] = std::move(node)` does.
#pragma once

#include "model/Model.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

/// The moved slot on the right, if finding the slot on the left could read it. Otherwise null.
const clang::Expr* moveThatWaitsForStore(const Unit& unit, const clang::BinaryOperator* assignment);

/// Whether the argument is a moved slot that another operand could read, and that can be left as it
/// is until the library hands it on.
bool moveWaitsForUse(const Model& model, const Call& call, const Call::Argument& argument);

} // namespace arc_rewrite
