// A function cannot return a const reference to a weak slot or an atomic property as a `Node* const&`, since that binds to a copy.
#include <vector>
#include "probe.h"
struct Form {
  Probe* const& getTitle() const { return title; }  // refused
  Probe* const& getOwner() const { return owner; }  // refused
  @property Probe* title;
  __weak Probe* owner;
};
template <class T> struct Watchers {
  const T& at(int i) const { return list[i]; }  // refused
  std::vector<__weak T> list;
};
void f(Watchers<Probe*>& watchers) { show(watchers.at(0)); }
