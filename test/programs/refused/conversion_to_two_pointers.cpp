// In a template too, the output must know what a class converts to.
#include "probe.h"

struct Edge : arc::Object {};
struct Either {
  operator Probe*() const;
  operator Edge*() const;
};
struct Anything {
  template <class T> operator T*() const;
};

template <class T> void keep(const T& value) {
  Probe* probe = value; // refused
}
template void keep(const Either&);

template <class T> void pass(const T& value) {
  show(value); // refused
}
template void pass(const Anything&);
