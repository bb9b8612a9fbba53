// Adjacent strings are one literal.
#include "probe.h"
int main() { std::printf("%zu %zu", (@"a" "b")->length(), (@"a" @"bc")->length()); }
// prints: 2 3
