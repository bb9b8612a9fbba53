// Where the library has only a slot to give, a template would be the better constructor.
#include "probe.h"

#include <tuple>

struct Value {
  Value(Probe*); // refused
  template <class T> Value(T) {}
};

Value unpack(const std::tuple<Probe*>& parts) { return std::make_from_tuple<Value>(parts); }
