// The output would choose the template, although the other constructor is still used elsewhere.
#include "probe.h"

#include <tuple>

struct Value {
  Value(Probe*);
  template <class T> Value(T) {} // refused
};

Value wrap(Probe* probe) { return probe; }
Value unpack(const std::tuple<Probe*>& parts) { return std::make_from_tuple<Value>(parts); }
