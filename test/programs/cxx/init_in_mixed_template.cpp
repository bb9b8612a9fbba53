// A mixin's `init` consumes `this` only where the mixin is a managed class.
#include "probe.h"
template <class Base> struct Named : Base {
  using Base::Base;
  Named* init() { return this; }
};
struct Plain {};
int main() {
  Named<Plain> plain;
  plain.init();
  show((new Named<Probe>("a"))->init());
}
// prints: +a =a -a
