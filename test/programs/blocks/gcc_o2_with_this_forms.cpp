// Any use of a member captures this.
#include "probe.h"
using Action = void (^)();
static void where(Action action) { say(arc::debug::storage(action)); }
struct Base : Probe {
  using Probe::Probe;
  void hello() const { say(name); }
  static void st() {}
};
template <class T> struct D : T {
  using T::T;
  Action a() const {
    return ^{ this->hello(); };
  }
};
struct W : Base {
  using Base::Base;
  Action nested() {
    return ^{ ^{ hello(); }(); };
  }
  Action viaLambda() {
    return ^{ [this] { hello(); }(); };
  }
  Action inLambda() {
    return [this] { return ^{ Base::hello(); }; }();
  }
  Action inRefLambda() {
    return [&] { return ^{ hello(); }; }();
  }
  Action none() {
    return ^{
      st();
      (void)sizeof(name);
    };
  }
  Action weakly() {
    __weak auto weak = this;
    return ^{ show(weak); };
  }
  Action operator()() {
    return ^{ show(this); };
  }
};
int main() {
  Action a;
  a = (new W("a"))->nested();
  a();
  a = (new W("b"))->viaLambda();
  a();
  a = (new W("c"))->inLambda();
  a();
  a = (new W("d"))->inRefLambda();
  a();
  a = nullptr;
  a = (new W("e"))->none();
  where(a);
  a = (new W("f"))->weakly();
  a();
  a = (new D<Base>("g"))->a();
  a();
  a = (*new W("h"))();
  a();
}
// prints: +a a +b -a b +c -b c +d -c d -d +e -e global +f -f =nil +g g +h -g =h -h
