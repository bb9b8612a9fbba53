// Forms that are safe in principle, but that the plan has no translation for.
#include <functional>
#include "probe.h"

struct Early {
  explicit Early(Probe* p) : held(p = nullptr) {} // error: until the function's body begins
  Probe* held;
};

template <class... T> void reset(T*... pack) { ((pack = nullptr), ...); } // error: in a pack
template void reset<Probe>(Probe*);

static struct Defined : arc::Object {} *slot; // error: declare it after the class

void heads(Probe* p) {
  for (Probe *a = p, &b = *p;;) {} // error: the head of a statement has room for one
}

void blocks() {
  if (__block int n = 1) {}  // error: cannot be declared here
  alignas(64) __block int m; // error: an alignment of its own
}

void target(std::function<void(Probe*)>& call) {
  call.target<void (*)(Probe*)>(); // error: inside an adapter
}

struct Unowned { static Probe* make(); };
struct Owned { ARC_RETURNS_RETAINED static Probe* make(); };
template <class T> void either() { show(T::make()); } // error: in one instantiation
template void either<Owned>();
template void either<Unowned>();

struct Sink { Sink(ARC_CONSUMED Probe* p, int n); };
int mayThrow();
void consume(Probe* p) {
  Sink sink(p, mayThrow()); // error: would leak if another one threw
}
