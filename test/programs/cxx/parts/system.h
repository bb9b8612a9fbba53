#pragma once
#pragma GCC system_header
#include "probe.h"
struct Legacy { Probe* held; };
inline bool less(int a, unsigned b) { return a < b; }
