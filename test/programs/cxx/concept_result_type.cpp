// A requirement on a call's result type holds as in the source.
// prints: +a =a -a
#include "probe.h"

#include <concepts>

template <class F>
concept Factory = requires(F factory) {
  { factory.make() } -> std::same_as<Probe*>;
};
struct Maker {
  Probe* make() { return new Probe("a"); }
};

void use(Factory auto factory) { show(factory.make()); }

int main() { use(Maker()); }
