// Where a reference could come from or go to, for the passes that move one.
#pragma once

#include "optimise/Facts.h"

namespace arc_rewrite {

/// Whether the value leaves its full expression with a reference of its own.
bool takesReference(const Transfer& transfer);

/// Whether it is a local that no destructor could look at or store to.
bool isPrivateLocal(const PlanIndex& index, const clang::VarDecl* variable);

/// The private local that the flow reads, if it has a reference that it could give up.
const Local* givingLocal(const PlanIndex& index, const Flow& flow);

/// The assignment of the flow's value to an ordinary strong slot, if that is its full expression
/// and nothing but the old value is released before the value's temporary is.
const clang::BinaryOperator* storeOf(Facts& facts, const Flow& flow);

bool isUseOf(const clang::Stmt* statement, const clang::VarDecl* variable);

} // namespace arc_rewrite
