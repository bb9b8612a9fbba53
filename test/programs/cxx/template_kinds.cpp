// Variable, alias and template template arguments, specialisations and CRTP treat slots as written.
// prints: 0 1 1 2 +a =a -a +b =b -b =nil +c =c -c +d +d -d -d
#include "probe.h"

#include <list>
#include <vector>

template <class T> constexpr int kind = 0;
template <class T> constexpr int kind<T*> = 1;
template <class T> constexpr int kind<std::vector<T*>> = 2;

template <class T> T* current = nullptr;

template <class T> using Owning = T*;
template <class T> using Watching = __weak T*;
template <template <class> class Pointer> struct Holder {
  Pointer<Probe> probe;
};
template <template <class...> class Container, class T> Container<T> containerOf(T value) {
  return {value};
}

template <class Derived> struct Cloneable : Probe {
  using Probe::Probe;
  Derived* clone() const { return new Derived(name); }
};
struct Sheep : Cloneable<Sheep> {
  using Cloneable::Cloneable;
};

int main() {
  std::printf("%d %d %d %d ", kind<int>, kind<int*>, kind<Probe*>, kind<std::vector<Probe*>>);
  current<Probe> = new Probe("a");
  show(current<Probe>);
  current<Probe> = nullptr;

  Holder<Owning> owner{new Probe("b")};
  Holder<Watching> watcher{owner.probe};
  show(watcher.probe);
  owner.probe = nullptr;
  show(watcher.probe);

  show(containerOf<std::list>(new Probe("c")).front());
  (new Sheep("d"))->clone();
}
