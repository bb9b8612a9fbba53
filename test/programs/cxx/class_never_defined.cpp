// A class declared with @class needs no definition in a rewritten file.
#include "probe.h"
@class Absent;
extern "C" { @class InC; }
struct Holder { Absent* absent; InC* inC; };
int main() { Holder holder; Holder copy = holder; say(copy.absent ? "set" : "nil"); }
// prints: nil
