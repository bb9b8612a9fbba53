// A local container holds its elements only until something can take them out.
#include "parts/trap.h"

#include <vector>

static Probe* __strong* exposed;
static void clearExposed(Probe* probe) { *exposed = nullptr; show(probe); }
static std::vector<Probe*> exposing() {
  std::vector<Probe*> list{new Probe("m")};
  exposed = list.data();
  return list;
}

int main() {
  std::vector<Probe*> overwritten{new Probe("a")};
  for (Probe* each : overwritten) {
    overwritten[0] = nullptr;
    show(each);
  }
  {
    std::vector<Probe*> popped{new Probe("b")};
    Probe* last = popped.back();
    popped.pop_back();
    show(last);
  }
  std::vector<Probe*> addressed{new Probe("c")};
  exposed = &addressed[0];
  clearExposed(addressed[0]);

  std::vector<Probe*> moved = exposing();
  clearExposed(moved[0]);

  std::vector<Probe*> captured{new Probe("d")};
  auto clear = [&] { captured.clear(); };
  {
    Probe* first = captured[0];
    clear();
    show(first);
  }

  Probe* outer = nullptr;
  {
    std::vector<Probe*> inner{new Probe("e")};
    outer = inner[0];
  }
  show(outer);
}
// prints: +a =a -a +b =b -b +c =c -c +m =m -m +d =d -d +e =e -e
