// A template sees that an incomplete class is managed, in whatever namespace it was declared ahead.
#include "probe.h"
template <class T> struct Box { T* item; };
struct Global;
struct Global;
namespace outer {
inline namespace first { struct A; }
inline namespace second { struct B; }
struct Same;
namespace inner { struct Same; }
} // namespace outer
using namespace outer;
namespace { struct Hidden; }
namespace outer { extern "C" { struct InC; } }
struct Plain;
struct Owner {
  struct Impl;
  Box<Impl> impl;
  struct Whole : Probe { using Probe::Probe; };
};
struct Boxes {
  Box<Global> global;
  Box<A> a;
  Box<B> b;
  Box<Same> same;
  Box<inner::Same> innerSame;
  Box<Hidden> hidden;
  Box<InC> inC;
  Box<Plain> plain;
  Owner owner;
};
struct Global : Probe { using Probe::Probe; };
struct outer::first::A : Probe { using Probe::Probe; };
struct outer::second::B : Probe { using Probe::Probe; };
struct outer::Same : Probe { using Probe::Probe; };
struct outer::inner::Same : Probe { using Probe::Probe; };
namespace { struct Hidden : Probe { using Probe::Probe; }; }
struct outer::InC : Probe { using Probe::Probe; };
struct Owner::Impl : Owner::Whole { using Whole::Whole; };
struct Plain {};
struct Global;
int main() {
  Plain plain;
  Boxes boxes{{new Global("a")}, {new A("b")}, {new B("c")}, {new Same("d")}, {new inner::Same("e")},
              {new Hidden("f")}, {new InC("g")}, {&plain}, {{new Owner::Impl("h")}}};
  say("end");
}
// prints: +a +b +c +d +e +f +g +h end -h -g -f -e -d -c -b -a
