// Clang's nullability keywords on a block type do not reach the host compiler.
#include "probe.h"
static void run(void (^_Nullable action)()) { if (action) action(); }
int main() { run(^{ say("ran"); }); }
// prints: ran
