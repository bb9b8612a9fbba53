// A template may be specialised on a block's signature.
#include "probe.h"
using Action = void (^)();
template <class T> struct Arity {
  static constexpr int value = -1;
};
template <class R, class... A> struct Arity<R (^)(A...)> {
  static constexpr int value = sizeof...(A);
};
template <class R, class... A> R apply(R (^block)(A...), A... arguments) {
  return block(arguments...);
}
static const char* pick(void (^)()) { return "none"; }
static const char* pick(void (^)(int)) { return "int"; }
static const char* pick(void (^)(Probe*)) { return "probe"; }
static const char* pick(void (*)()) { return "function"; }
int main() {
  auto b = ^(int, Probe*) {};
  std::printf("%d %d %d ", Arity<void (^)(int)>::value, Arity<decltype(b)>::value,
              Arity<int>::value);
  show(apply(^(Probe* p) { return p; }, new Probe("a")));
  Action stored = ^{};
  say(pick(stored));
  say(pick(^(int){}));
  say(pick(^(Probe*){}));
  say(pick(+[] {}));
}
// prints: 1 2 -1 +a =a -a none int probe function
