// One text cannot give the library both an adapter to call and the function object itself.
#include "probe.h"

#include <functional>
#include <optional>

struct Signal {
  Probe* operator()(Probe*) const;
};
struct Link {
  explicit Link(const Signal& signal) : signal(signal) {}
  const Signal& signal;
};

template <class T> void fill(std::optional<T>& place, Signal& signal) {
  place.emplace(signal); // refused
}
template void fill(std::optional<Link>&, Signal&);
template void fill(std::optional<std::function<void(Probe*)>>&, Signal&);
