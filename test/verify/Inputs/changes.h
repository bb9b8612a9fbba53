// Stands in for a lowering that changes a type: `Changed` is int in the source and long in the output.
#pragma once
#include <arc/arc.h>

#ifdef ARC_REWRITTEN
using Changed = long;
#else
using Changed = int;
#endif
