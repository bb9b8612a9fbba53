// Each pass is in the file of its name, which starts with why it is safe.
#pragma once

#include "optimise/Facts.h"
#include "optimise/Movable.h"
#include "optimise/Visibility.h"

namespace arc_rewrite {

void skipHandOffs(Facts& facts);
void borrowInLambdas(Facts& facts);
void borrowVariables(Facts& facts);
void placeBlocks(Facts& facts);
void borrowTemporaries(Facts& facts);
void moveValues(Facts& facts);
void moveIntoFields(Facts& facts);

} // namespace arc_rewrite
