// One forwarding template serves parameters of every ownership, and callees that only read.
// flags: -Wunused-variable
// prints: +parent +data =parent =data -data +other =parent =other -other =parent =parent -parent
#include "probe.h"

#include <utility>

struct Child : arc::Object {
  Child(__weak Probe* parent, Probe* data) : parent(parent), data(data) {}
  __weak Probe* parent;
  Probe* data;
};
struct Observer : arc::Object {
  Observer(__unsafe_unretained Probe* parent, Probe* data) : parent(parent), data(data) {}
  __unsafe_unretained Probe* parent;
  Probe* data;
};
template <class T, class... Arguments> T* make(Arguments&&... arguments) {
  return new T(std::forward<Arguments>(arguments)...);
}
template <class T> void showBoth(T* made) { show(made->parent), show(made->data); }

struct ByValue {
  void take(Probe* probe) { show(probe); }
};
struct Forwarding {
  template <class T> void take(T&& slot) { show(std::as_const(slot) ? std::forward<T>(slot) : slot); }
};

Probe* parent;
Probe* getParent() { return parent; }
template <class Taker> void giveParent(Taker taker) { taker.take(parent); }

int main() {
  parent = new Probe("parent");
  showBoth(make<Child>(getParent(), new Probe("data")));
  showBoth(make<Observer>(getParent(), new Probe("other")));
  giveParent(ByValue());
  giveParent(Forwarding());
  parent = nullptr;
}
