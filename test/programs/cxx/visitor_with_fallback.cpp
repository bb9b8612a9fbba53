// A visitor of two variants chooses among plain pointers, beside a fallback that takes anything.
// prints: +a base other +b derived other deduced other -b -a
#include "probe.h"

#include <variant>

struct Derived : Probe {
  using Probe::Probe;
};
struct Idle {};
struct Busy {};
template <class... Lambdas> struct Overloaded : Lambdas... {
  using Lambdas::operator()...;
};
template <class... Lambdas> Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

using State = std::variant<Idle, Busy>;
using Event = std::variant<Probe*, Derived*>;

void handle(const State& state, const Event& event) {
  std::visit(Overloaded{[](Idle, Probe*) { say("base"); }, [](Busy, Derived*) { say("derived"); },
                        [](auto, const auto&) { say("other"); }},
             state, event);
}
void deduce(const State& state, const Event& event) {
  std::visit(Overloaded{[](Idle, auto*) { say("deduced"); },
                        [](auto, const auto&) { say("other"); }},
             state, event);
}

int main() {
  const Event base = new Probe("a");
  handle(Idle(), base);
  handle(Busy(), base);
  const Event derived = new Derived("b");
  handle(Busy(), derived);
  handle(Idle(), derived);
  deduce(Idle(), derived);
  deduce(Busy(), derived);
}
