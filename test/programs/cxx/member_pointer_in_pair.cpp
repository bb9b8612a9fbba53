// A pointer to a member of a plain class is still one in a pair, even if a managed class derives from that class.
// prints: run
#include "probe.h"

#include <utility>

struct Plain {
  void run() { say("run"); }
};
struct Managed : arc::Object, Plain {};

int main() {
  const auto entry = std::make_pair(1, &Plain::run);
  Plain plain;
  (plain.*entry.second)();
}
