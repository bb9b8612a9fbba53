// Asking whether a constructor accepts an argument gives the same answer with and without the optimiser.
#include "probe.h"
#include <utility>
struct Handle {
  operator Probe*() const { return nullptr; }
};
struct Box : arc::Object {
  Box(Probe* probe) : probe(probe) {}
  Probe* probe;
};
template <class T, class = decltype(new T(std::declval<Handle>()))> static const char* accepts(int) { return "yes"; }
template <class T> static const char* accepts(...) { return "no"; }
int main() {
  Box* box = new Box(new Probe("a"));
  show(box->probe);
  say(accepts<Box>(0));
}
// prints: +a =a yes -a
