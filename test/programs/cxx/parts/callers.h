// A library that has not opted in, and takes what it calls by reference.
#pragma once

#include <any>
#include <functional>
#include <memory>
#include <typeinfo>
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

template <class F> auto later(F&& f) {
  return [&f](auto& value) { f(value); };
}

template <class F> struct Reference {
  template <class... T> decltype(auto) operator()(T&... values) { return std::invoke(f, values...); }
  F& f;
};
template <class F> Reference<F> refer(F& f) { return {f}; }

template <class F, class T> struct Guard {
  ~Guard() { f(value); }
  F& f;
  T& value;
};
template <class F, class T> void atExit(F& f, T& value) { Guard<F, T> guard{f, value}; }

template <class F, class T> void thunk(F* f, T& value) { (*f)(value); }
template <class F, class T> struct Job {
  void (*call)(F*, T&) = thunk<F, T>;
};
template <class F, class T> void throughDefault(F& f, T& value) { Job<F, T>{}.call(&f, value); }

template <class F> struct Named {
  F f;
  const std::type_info& type;
};
template <class F> Named<F> name(F f) { return {f, typeid(F)}; }
template <class F> Named<F&> nameReference(F& f) { return {f, typeid(F)}; }
template <class F, class T> void run(const Named<F>& named, T& value) { named.f(value); }

template <class T> bool isPointer(T&) { return std::is_pointer_v<T>; }

// Like boost::any, it knows its value by the type.
struct Any {
  template <class T> Any(const T& given) : type(typeid(T)), value(new T(given)) {}
  const std::type_info& type;
  std::shared_ptr<const void> value;
};

template <class F> bool decline(F&& f, bool accepts) {
  if (accepts)
    [[maybe_unused]] auto kept = std::forward<F>(f);
  return accepts;
}

template <class F, class T> void callInPlace(F& f, T& value) { f(value); }

template <class Argument> struct SignalBase {
  template <class F> void connect(F f) {
    slot = [f](const Argument& argument) { f(argument); };
  }
  void emit(const Argument& argument) const { slot(argument); }
  std::function<void(const Argument&)> slot;
};
template <class Signature> struct Signal;
template <class Argument> struct Signal<void(Argument)> : SignalBase<Argument> {};

template <class F> void make(const F& f) { f(); }

// Like boost::function, it knows a null pointer and compares its target.
template <class Signature> struct Wrapper {
  template <class F> Wrapper(F f) : target(f) {
    if constexpr (std::is_pointer_v<F>)
      isEmpty = f == nullptr;
  }
  template <class F> bool holds(F f) const {
    const F* held = std::any_cast<F>(&target);
    return held && *held == f;
  }
  std::any target;
  bool isEmpty = false;
};

} // namespace callers
