// A template means the same in two sources, whichever of its instantiations each one sees.
// with: parts/shared_templates.cpp
// prints: +a =a -a 2 +b =b -b +c =c -c +d =d -d +e =e -e +f f -f +g =g -g +h =h -h +i =i -i 2 1 2
#include "parts/shared_templates.h"

int main() {
  {
    Box<Probe*> box = makeBox();
    show(pass(box.get()));
    box.set(nullptr);
    std::printf("%d ", Box<Probe*>::uses);
  }
  {
    Link<Probe> link;
    fill(link);
    show(link.follow());
  }
  show(source().next());
  show(factory()("d"));
  show(std::any_cast<Probe*>(wrapped()));
  {
    Box<const Probe*> box;
    box.set(new Probe("f"));
    say(box.get()->name);
  }
  {
    Hidden<Probe*> hidden;
    hidden.set(new Probe("g"));
    show(hidden.get());
  }
  show(firstOf(std::vector<Probe*>{new Probe("h")}));
  keep(new Probe("i"));
  show(latest<Probe*>);
  latest<Probe*> = nullptr;
  std::printf("%d ", plainUses());
  std::printf("%d ", otherTicket()), std::printf("%d ", ticket<Probe>(std::vector<Probe*>()));
}
