// One transfer for an expression of a template, from those that its instantiations need.
#pragma once

#include "parse/Unit.h"
#include "plan/Transfer.h"

namespace arc_rewrite {

/// Refuses the program, and gives nothing, if no text would serve them all.
std::optional<Transfer> reconcile(const Unit& unit, llvm::MutableArrayRef<Transfer> wanted);

/// Whether a slot is passed as it is.
bool staysSlot(const Transfer& transfer);

/// Whether an instantiation passes a slot's value to a plain parameter.
bool lendsSlot(const Transfer& wanted);

/// Whether a callee could take from a temporary that its instantiation would only have lent it.
bool givesAwayLentTemporary(const Transfer& reconciled, llvm::ArrayRef<Transfer> wanted);

} // namespace arc_rewrite
