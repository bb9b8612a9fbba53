// Templates that two sources instantiate with different arguments.
#pragma once
#include "probe.h"

#include <any>
#include <functional>
#include <vector>

template <class T> struct Box {
  T value;
  T get() const { return value; }
  void set(T other);
  static inline int uses = 0;
};
template <class T> void Box<T>::set(T other) {
  ++uses;
  value = other;
}
extern template struct Box<const Probe*>;

template <class T> struct Link {
  T* target;
  T* follow() { return target; }
  void point(T* to) { target = to; }
};

template <class T> struct Source {
  virtual ~Source() = default;
  virtual T next() = 0;
};

template <class T> T pass(T value) { return value; }
template <class T> inline T latest{};

// One source spells T and the other deduces it.
template <class T> int ticket(const std::vector<T*>&) {
  return [] { static int last = 0; return ++last; }();
}
int otherTicket();

// Only the other source has these definitions.
template <class T> struct Hidden {
  T get();
  void set(T other);
  T value;
};
template <class T> T* firstOf(const std::vector<T*>& all);
template <class T> void keep(T value);

Box<Probe*> makeBox();
void fill(Link<Probe>& link);
Source<Probe*>& source();
std::function<Probe*(const char*)> factory();
std::any wrapped();
int plainUses();
