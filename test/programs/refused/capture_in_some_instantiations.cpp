// A capture list cannot repeat a condition that is in a lambda, so instantiations must agree on
// anything whose holding would show.
#include <string>
#include <vector>
#include "probe.h"
template <int level> void log(Probe* probe, std::vector<std::string> words) {
  ^{ [&] { if constexpr (level > 1) show(probe); }(); }(); // refused
  ^{ [&] { if constexpr (level > 1) say(words[0].c_str()); }(); }();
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
