// std::visit picks the overload for a managed pointer that a direct call would.
// prints: +a =a other =a -a
#include "probe.h"

#include <variant>

struct Visitor {
  void operator()(Probe* probe) const { show(probe); }
  template <class T> void operator()(const T&) const { say("other"); }
};
template <class... Cases> struct Overloaded : Cases... {
  using Cases::operator()...;
};

int main() {
  std::variant<Probe*, bool> value = new Probe("a");
  std::visit(Visitor(), value);
  std::visit(Visitor(), std::variant<Probe*, bool>(true));
  std::visit(Overloaded{[](Probe* probe) { std::printf("=%s ", probe->name); },
                        [](bool) { say("bool"); }},
             value);
}
