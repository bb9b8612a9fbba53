// Results of conversions, operator->, other operators and an iterator's operator* are claimed.
#include "probe.h"
struct Lazy {
  const char* name;
  operator Probe*() const { return new Probe(name); }
  Probe* operator->() const { return new Probe(name); }
  Probe* operator+(int) const { return new Probe("sum"); }
  Probe* operator[](int) const { return new Probe("index"); }
};
struct Explicit { explicit operator Probe*() const { return new Probe("explicit"); } };
struct Counter {
  int left;
  Probe* operator*() const { return new Probe("each"); }
  void operator++() { --left; }
  bool operator!=(const Counter& other) const { return left != other.left; }
  Counter begin() const { return *this; }
  Counter end() const { return {0}; }
};
int main() {
  Lazy lazy{"lazy"};
  show(lazy);
  say(lazy->name);
  show(lazy + 1);
  show(lazy[0]);
  show(static_cast<Probe*>(Explicit{}));
  for (Probe* p : Counter{1}) show(p);
  for (auto&& p : Counter{1}) show(p);
  std::printf("%zu", arc::debug::pendingReleases());
}
// prints: +lazy =lazy -lazy +lazy lazy -lazy +sum =sum -sum +index =index -index
// prints: +explicit =explicit -explicit +each =each -each +each =each -each 0
