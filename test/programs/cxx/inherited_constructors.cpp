// A class inherits the constructors of a base whose template arguments are slots.
// prints: +a =a -a
#include "probe.h"

#include <utility>

struct Entry : std::pair<Probe*, int> {
  using std::pair<Probe*, int>::pair;
};

int main() {
  Entry entry(new Probe("a"), 1);
  show(entry.first);
}
