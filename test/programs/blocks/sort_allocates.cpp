// A block that a library algorithm only calls stays on the stack.
#include <algorithm>
#include "probe.h"
struct Copies { Copies() {} Copies(const Copies&) { say("copy"); } };
int main() { Copies c; int v[] = {2, 1}; std::sort(v, v + 2, ^(int a, int b) { (void)c; return a < b; }); std::printf("%d ", v[0]); }
// prints: copy 1
