// Generic code that asks whether a type is a pointer gets the answer that the source implies.
#include <type_traits>
#include <vector>
#include "probe.h"
template <class T> void describe(const T& value) {
  if constexpr (std::is_pointer_v<T>) show(value); else say("other");
}
struct Value { Value(Probe*); };
template <class T> bool isValue(T) { return std::is_convertible_v<T, Value>; }
static_assert(std::is_convertible<Probe*, Value>::value && std::is_convertible_v<Probe*, arc::id>);
template <class T> struct Result { Result(T); };
template <class T> using IfResult = std::enable_if_t<std::is_convertible<T, Result<T>>{}, bool>;
template <class T> IfResult<T> isResult(T) { return typename std::is_convertible<T, Result<T>>::type(); }
template <class T> bool forwards(T&&) { return std::is_convertible_v<T, Value> && std::is_convertible<T, bool>(); }
static_assert(std::is_convertible_v<Probe*&, Probe*&> && !std::is_convertible_v<arc::id, Probe*>);
static_assert(!std::is_convertible_v<Probe*&, Probe*&&>);

// Nothing is deduced from these pointers.
template <class T> struct Handle {
  Handle() {}
  template <class U> Handle(const Handle<U>&, std::enable_if_t<std::is_convertible<U*, T*>::value>* = nullptr) {}
};
template <class T, class = void> constexpr bool isProbe = false;
template <class T> constexpr bool isProbe<T, std::enable_if_t<std::is_convertible_v<T*, Probe*>>> = true;
template <class T> int same(Handle<T>, std::enable_if_t<std::is_same_v<T*, Probe*>, int> one = 1) { return one; }
template <class T> int sized(Handle<T>, typename std::vector<T*>::size_type two) { return two; }
static_assert(isProbe<Probe> && !isProbe<int>);

int main() {
  const Handle<arc::Object> handle = Handle<Probe>();
  std::printf("%d ", same(Handle<Probe>()) + sized(handle, 2));
  std::vector<Probe*> list{new Probe("a")};
  describe(list[0]);
  describe(1);
  say(isValue(list[0]) && !isValue(1) ? "converts" : "opaque");
  __weak Probe* weak = list[0];
  say(isResult(list[0]) && forwards(list[0]) && forwards(weak) && !forwards(1) ? "too" : "not");
}
// prints: 3 +a =a other converts too -a
