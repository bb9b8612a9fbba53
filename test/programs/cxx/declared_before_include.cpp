// Declarations may come before the include that opts the file in.
struct Early;
struct Keeper { Early* kept; };
#include "probe.h"
struct Early : Probe { using Probe::Probe; };
int main() { Keeper keeper{new Early("a")}; say("end"); }
// prints: +a end -a
