// A `std::move` must not empty its slot while another operand may still read it, as the index of
// `byName[node->name] = std::move(node)` does.
#pragma once

#include "plan/Flows.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

/// The moved slot on the right, if finding the slot on the left could read it. Otherwise null.
const clang::Expr* moveThatWaitsForStore(const Unit& unit, const clang::BinaryOperator* assignment);

/// Whether the argument is a moved slot that another operand could read, and that can be left as it
/// is until the library hands it on.
bool canMoveAtUse(const Model& model, const Call& call, const Call::Argument& argument);

/// A template has one text, so such a move waits only if it can in each instantiation.
void settleMovesAtUse(llvm::MutableArrayRef<Flow> flows);

} // namespace arc_rewrite
