// bit_cast reads a slot's pointer as an integer.
#include <bit>
#include <cstdint>
#include "probe.h"
int main() {
  Probe* a = new Probe("a");
  const auto address = reinterpret_cast<std::uintptr_t>(a);
  std::printf("%d ", std::bit_cast<std::uintptr_t>(a) == address);
  std::printf("%d ", __builtin_bit_cast(std::uintptr_t, a) == address);
}
// prints: +a 1 1 -a
