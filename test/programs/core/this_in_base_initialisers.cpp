// A base may be given `this` before the object has a count, and may count it once it has one.
// prints: +a same same same -a +b same -b
#include "probe.h"

@class Host;
struct Points {
  Points(Host* given) { host = given; }
  __unsafe_unretained Host* host;
};
struct Refers {
  Refers(Host& host) : host(host) {}
  Host& host;
};
struct Parent : Probe {
  Parent(Probe* self) : Probe("a") { peer = self; }
};
struct Host : Points, Refers, Parent {
  Host() : Points(this), Refers(*this), Parent(this) {}
};

struct Watches {
  Watches(Probe* probe) : probe(probe) {}
  __weak Probe* probe;
};
struct Late : Probe, Watches {
  Late() : Probe("b"), Watches(this) {}
};

static void same(bool holds) { say(holds ? "same" : "different"); }

int main() {
  {
    Host* host = new Host;
    same(host->Points::host == host);
    same(&host->Refers::host == host);
    same(host->peer == host);
  }
  Late* late = new Late;
  same(late->probe == late);
}
