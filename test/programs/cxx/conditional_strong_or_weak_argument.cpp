// A conditional between a strong and a weak slot may be passed by const reference.
#include "probe.h"
#include <vector>
int main(int argc, char**) {
  Probe* a = new Probe("a");
  a->peer = a;
  std::vector<Probe*> path;
  path.push_back(argc > 5 ? a->next : a->peer);
  show(path.back());
}
// prints: +a =a -a
