// Slots are found through variable templates, using-declarations, friends and linkage blocks.
#include "probe.h"
template <class T> T* instance = nullptr;
template <class T> T* instance<T[1]> = nullptr;
template <class T> using Watch = __weak T*;
template <class T> struct Box { Box(T* p) : held(p) {} T* held; };
template <class T> Box(T*) -> Box<T>;
namespace inner { Probe* shared; }
using inner::shared;
extern "C" { Probe* fromC(Probe* p) { return p; } }
struct Base { protected: Probe* field; };
struct Derived : Base {
  using Base::field;
  friend Probe* fieldOf(const Derived& d) { return d.field; }
  union { __unsafe_unretained Probe* unretained; long number; };
};
int main() {
  Derived derived;
  derived.unretained = derived.field = shared = instance<Probe> = instance<Probe[1]> = new Probe("a");
  Watch<Probe> watch = fromC(fieldOf(derived));
  Box box(derived.field);
  derived.field = shared = instance<Probe> = instance<Probe[1]> = nullptr;
  show(derived.unretained);
  box.held = nullptr;
  show(watch);
}
// prints: +a =a -a =nil
