// Classes, nested classes and templates are managed before their definitions, with or without @class.
#include "probe.h"
struct Later;
template <class T> struct Generic;
#define FORWARD(name) @class name
namespace space { FORWARD(Inner); ARC_CLASS(Inner); }
struct Holder {
  @class Nested;
  Later* later;
  Generic<int>* generic;
  space::Inner* inner;
  Nested* nested;
  struct Elaborated* elaborated;
};
struct Later : Probe { using Probe::Probe; };
template <class T> struct Generic : Probe { using Probe::Probe; };
class space::Inner : public Probe { using Probe::Probe; };
class Holder::Nested : public Probe { using Probe::Probe; };
struct Elaborated : Probe { using Probe::Probe; };
int main() {
  Holder holder{new Later("a"), new Generic<int>("b"), new space::Inner("c"), new Holder::Nested("d"),
                new Elaborated("e")};
  say("end");
}
// prints: +a +b +c +d +e end -e -d -c -b -a
