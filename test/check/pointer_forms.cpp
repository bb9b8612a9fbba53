// What a plain pointer can do and a managed one cannot.
#include "probe.h"
#include <tuple>

void step(Probe* p) {
  ++p; // error: never in an array
  p += 1; // error: never in an array
  __unsafe_unretained Probe* raw = p;
  ++raw;
}

template <class... T> void first(T*... pack) {
  auto all = std::forward_as_tuple(pack...);  // error: cannot be kept
  Probe* copy = std::get<0>(std::forward_as_tuple(pack...));
}
template void first<Probe>(Probe*);
