// A capture list cannot repeat a condition that is the block's own, so instantiations must agree on
// anything whose holding would show.
#include <string>
#include <vector>
#include "probe.h"
template <int level> void log(Probe* probe, std::vector<std::string> words) {
  ^{ constexpr bool logs = level > 1; if constexpr (logs) show(probe); }(); // refused
  ^{ constexpr bool logs = level > 1; if constexpr (logs) say(words[0].c_str()); }();
}
template <bool uses, class... T> void each(T... probes) {
  ^{ if constexpr (uses) (show(probes), ...); }(); // refused
}
int main() {
  log<1>(nullptr, {});
  log<2>(nullptr, {});
  each<true>(new Probe("a"));
  each<false>(new Probe("b"));
}
