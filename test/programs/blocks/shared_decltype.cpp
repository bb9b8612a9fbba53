// decltype of a __block variable is its declared type.
#include "probe.h"
int main() { __block int n = 1; decltype(n) copy = n; ++copy; ^{ std::printf("%d %d ", n, copy); }(); }
// prints: 1 2
