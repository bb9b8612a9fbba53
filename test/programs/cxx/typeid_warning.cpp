// typeid of an object reached through a slot draws no warning.
// flags: -Werror
#include <typeinfo>
#include "probe.h"
int main() { Probe* a = new Probe("a"); a->next = new Probe("b"); say(typeid(*a->next) == typeid(Probe) ? "same" : "other"); }
// prints: +a +b same -a -b
