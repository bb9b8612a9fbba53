// Forms that are safe in principle, but that the plan has no translation for.
#include <functional>
#include <string>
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

void finish(int*);
void blocks() {
  __block auto list = {1, 2};                       // error: an initializer_list
  __block struct { int x; } one, *other;            // error: define its type here // error: define its type here
  __attribute__((cleanup(finish))) __block int n;   // error: a cleanup function
  for (__block int i = 0, *p = nullptr;;) {}        // error: the head of a statement has room for one
  switch (__block std::true_type yes{}) {}          // error: a class in the condition
  try {} catch (__block int caught) {}              // error: a handler's parameter
  ^(std::string text) { decltype(auto) copy = text; }(""); // error: write 'auto'
}

template <class T> void sometimesReference(T value) {
  __block T shared = value; // error: only through a template's argument
  ^{ (void)value; }();      // error: a reference in only some instantiations
}
template void sometimesReference<int>(int);
template void sometimesReference<int&>(int&);

class Hidden {
  ~Hidden();
  static void use() { __block auto made = Hidden(); } // error: write its type
};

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
