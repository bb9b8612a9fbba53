// A template's argument that one instantiation's callee takes as a slot, and another's as a value.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

/// Whether the caller must hold an argument. A parameter with an owning type copies a strong slot,
/// which is enough unless it lets go.
bool needsHolder(const Plan& plan, const Transfer& transfer);

/// A form from which the host compiler gives each instantiation what it wants, if the transfers
/// need one and one fits.
std::optional<SlotOrValue> slotOrValueFor(const Plan& plan, llvm::ArrayRef<Transfer> wanted);

/// Whether it is an argument, and its callee may store to it.
bool isStoredToByCallee(const Unit& unit, const Flow& slot);

/// Whether the callee only reads or copies the slot, as a container does with a value.
bool acceptsCopy(const Flow& slot);

} // namespace arc_rewrite
