// An inlined system header stays a system header, so its own warnings stay off.
// flags: -Wall -Werror
#include "parts/system.h"
int main() { Legacy legacy{new Probe("a")}; }
// prints: +a -a
