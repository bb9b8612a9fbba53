// A library that has not opted in, and takes what it calls by reference.
#pragma once

#include <functional>
#include <utility>

namespace callers {

template <class F, class T> void twice(F&& f, T& value) {
  f(value);
  std::invoke(std::forward<F>(f), value);
}
template <class F, class T> void twiceAsConst(const F& f, T& value) { twice(f, value); }

template <class F, class T> void onCopy(F&& f, T& value) {
  auto copy = f;
  copy(value);
}
template <class F, class T> void onBoth(F&& f, T& value) {
  f(value);
  onCopy(f, value);
}
template <class F, class T> void afterReset(F&& f, T& value) {
  f.reset();
  f(value);
}

template <class F> struct View {
  template <class T> void operator()(T& value) { (*f)(value); }
  F* f;
};
template <class F, class T> auto callAndView(F&& f, T& value) {
  f(value);
  return View<std::remove_reference_t<F>>{&f};
}

} // namespace callers
