// A copy deduced from an unretained slot is strong, so overwriting it can run a destructor.
// prints: +a +b -b -a a +a +b -b -a a
#include "probe.h"

template <class T> struct Box {
  T value;
};
template <class T> Box<T> boxOf(const T& value) { return {value}; }

static Probe* global;

struct Clearer : Probe {
  using Probe::Probe;
  ~Clearer() override { global = nullptr; }
};

static auto boxedClearer() {
  global = new Probe("a");
  Probe* clearer = new Clearer("b");
  __unsafe_unretained Probe* plain = clearer;
  return boxOf(plain);
}

static const char* overwritten() {
  auto box = boxedClearer();
  Probe* held = global;
  box = {};
  return held->name;
}

static const char* copiedOver() {
  auto box = boxedClearer();
  const decltype(box) empty{};
  Probe* held = global;
  box = empty;
  return held->name;
}

int main() {
  say(overwritten());
  say(copiedOver());
}
