// A `const` parameter stays so when a local takes its place.
// prints: +a const mutable =a const const const -a
#include "probe.h"

#include <type_traits>
#include <utility>
#include <vector>

template <class T> void kind(T&&) { say(std::is_const_v<std::remove_reference_t<T>> ? "const" : "mutable"); }

void strong(Probe* const fixed, Probe* free) {
  kind(fixed);
  kind(free);
  std::vector<Probe*> probes;
  probes.push_back(std::move(fixed));
  show(fixed);
}

void weak(Probe* const __weak fixed) {
  auto& slot = fixed;
  say(std::is_const_v<std::remove_reference_t<decltype(slot)>> ? "const" : "mutable");
}

template <class T> void generic(T* const fixed) { kind(fixed); }

int main() {
  Probe* probe = new Probe("a");
  strong(probe, probe);
  weak(probe);
  generic(probe);
  const std::vector<__weak Probe*> observers{probe};
  [](const auto each) { kind(each); }(observers[0]);
}
