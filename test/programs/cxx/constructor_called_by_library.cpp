// An argument lives through a constructor that the library calls.
// prints: +a =a -a +b =b -b
#include "probe.h"

#include <memory>
#include <vector>

Probe* current;
struct Taker {
  explicit Taker(Probe* probe) {
    current = nullptr;
    show(probe);
  }
};

int main() {
  current = new Probe("a");
  (void)std::make_unique<Taker>(current);
  current = new Probe("b");
  std::vector<Taker> takers;
  takers.emplace_back(current);
}
