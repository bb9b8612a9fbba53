// A class declared with @class may be defined in a file that counts by hand.
// manual: parts/handle.cpp
#include "parts/handle.h"
int main() { Handle* handle = openHandle(); say("end"); }
// prints: +handle end -handle
