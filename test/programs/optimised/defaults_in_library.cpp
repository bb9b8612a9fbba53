// A default argument or member initialiser that a container evaluates can release an object.
#include "probe.h"
#include <vector>
static Probe* slot;
static int drop() {
  slot = nullptr;
  return 0;
}
struct Entry {
  Entry(int first, int second = drop()) : sum(first + second) {}
  int sum;
};
int main() {
  slot = new Probe("a");
  std::vector<Entry> entries;
  const char* name = nullptr;
  {
    Probe* probe = slot;
    entries.emplace_back(1);
    name = probe->name;
  }
  say(name);
}
// prints: +a -a a
