// What destruction needs of weak references.
#pragma once

#include <arc/runtime/object.h>

namespace arc::detail {

/// Makes every weak slot of an object read nil, given its word. Once this returns, no weak read
/// will touch the object again.
void expireWeakCells(Word word) noexcept;

} // namespace arc::detail
