// A capture is copied from a const lvalue, as in Clang.
#include "probe.h"
struct Which { Which() {} Which(Which&) { say("nonconst"); } Which(const Which&) { say("const"); } };
int main() { Which w; ^{ (void)w; }(); }
// prints: const
