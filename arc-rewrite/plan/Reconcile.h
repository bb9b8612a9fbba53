// One transfer for an expression of a template, from those that its instantiations need.
#pragma once

#include "parse/Unit.h"
#include "plan/Transfer.h"

namespace arc_rewrite {

/// Refuses the program, and gives nothing, if no text would serve them all.
std::optional<Transfer> reconcile(const Unit& unit, llvm::MutableArrayRef<Transfer> wanted);

/// Whether a strong slot is passed as it is, though one instantiation's callee takes a plain
/// pointer.
bool leavesArgumentUnheld(const Transfer& reconciled, llvm::ArrayRef<Transfer> wanted);

} // namespace arc_rewrite
