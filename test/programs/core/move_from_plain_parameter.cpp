// A move from a parameter leaves nil, in a member initialiser and from a pack too.
#include "probe.h"

#include <utility>

struct Box {
  explicit Box(Probe* probe) : held(std::move(probe)), again(probe) { show(probe), show(again); }
  Box(Probe* const probe, int) : held(std::move(probe)) { show(probe); }
  Box(ARC_CONSUMED Probe* probe, char) : held(std::move(probe)) { show(probe); }

  Probe* held;
  Probe* again;
};

template <class... T> void movesAll(T*... probes) {
  Probe* taken[] = {std::move(probes)...};
  (show(probes), ...);
}

int main() {
  { Box box(new Probe("a")); }
// prints: +a =nil =nil -a
  { Box box(new Probe("b"), 0); }
// prints: +b =b -b
  { Box box(new Probe("c"), 'c'); }
// prints: +c =nil -c
  movesAll(new Probe("d"));
// prints: +d =nil -d
}
