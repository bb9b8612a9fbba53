// A trait takes a lambda's signature apart.
// prints: +a =a -a
#include "probe.h"

#include <tuple>

template <class F> struct Traits : Traits<decltype(&F::operator())> {};
template <class R, class... As> struct Traits<R (*)(As...)> {
  using Result = R;
  using Arguments = std::tuple<As...>;
};
template <class C, class R, class... As> struct Traits<R (C::*)(As...) const> {
  using Result = R;
  using Arguments = std::tuple<As...>;
};

template <class F> auto call(F f) {
  typename Traits<F>::Arguments arguments;
  std::get<0>(arguments) = new Probe("a");
  typename Traits<F>::Result result = std::apply(f, arguments);
  return result;
}

int main() {
  show(call([](Probe* probe) { return probe; }));
}
