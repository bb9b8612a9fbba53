// A literal in a template may name a dependent result type.
#include "probe.h"
template <class T> T same(T value) { return ^T { return value; }(); }
int main() { std::printf("%d ", same(2)); show(same(new Probe("p"))); }
// prints: 2 +p =p -p
