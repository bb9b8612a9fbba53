// A __block variable may be a constant.
#include "probe.h"
int main() { __block const int c = 1; ^{ std::printf("%d ", c); }(); }
// prints: 1
