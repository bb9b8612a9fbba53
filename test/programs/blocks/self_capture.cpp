// A slot is nil while its initialiser runs, so a block that names it captures nil.
#include "probe.h"
using Action = void (^)();
static void dirty() { volatile long junk[64]; for (auto& each : junk) each = 16; }
static void test() { Action a = ^{ say(a ? "set" : "nil"); }; a(); }
int main() { dirty(); test(); }
// prints: nil
