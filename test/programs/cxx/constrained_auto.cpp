// `std::same_as<Probe*> auto` declares a strong variable.
// prints: +a =a -a
#include "probe.h"

#include <concepts>

int main() {
  std::same_as<Probe*> auto probe = new Probe("a");
  show(probe);
}
