// The two ways to change tokens that came from a macro.
#pragma once

#include "render/Decorations.h"
#include "render/MacroUses.h"
#include "render/Splice.h"

namespace arc_rewrite {

/// Patches around the use and in its arguments, if those would have exactly the changes' effect.
std::optional<Patches> patchInPlace(const Unit& unit, const MacroUse& use,
                                    const Decorations& decorations);

/// Patches that turn `span` into the given tokens of the use, with their changes. The span is the
/// use's own, or is empty.
Patches expandMacro(const Unit& unit, const MacroUse& use, TokenRange tokens, TextSpan span,
                    const Decorations& decorations, Layout layout);

/// Patches that make the host's __COUNTER__ go on as if it had expanded the use itself.
Patches advanceCounter(const MacroUse& use);

} // namespace arc_rewrite
