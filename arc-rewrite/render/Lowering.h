// Spells each operation of a plan as edits. All the text that the output gains is in Lower*.cpp.
#pragma once

#include "parse/Unit.h"
#include "plan/Operation.h"
#include "render/Edit.h"

#include <vector>

namespace arc_rewrite {

std::vector<Edit> lower(const Unit& unit, llvm::ArrayRef<Operation> operations);

} // namespace arc_rewrite
