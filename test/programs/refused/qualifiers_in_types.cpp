// A qualifier that templates could not see is refused, and so is a copy where a slot is wanted.
#include "probe.h"

#include <utility>
#include <vector>

std::vector<__weak decltype(1) (^)()> blocks; // refused

void bind(Probe* strong, __weak Probe* weak) {
  const __weak auto& copy = strong; // refused
  std::swap(strong, weak);          // refused
}
