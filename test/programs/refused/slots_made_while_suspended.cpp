// What GCC 12 would miscompile in an expression that suspends, and that no lambda can shelter.
#include "probe.h"
#include "task.h"

#include <coroutine>
#include <map>
#include <string>
#include <vector>

struct Ready : std::suspend_never {
  Probe* await_resume() { return nullptr; }
};
struct Event {
  Probe* probe;
  const char* text;
};
Ready send(Event);
Ready all(std::vector<Probe*>);

Task work(Probe* p) {
  Event event{co_await Ready(), ""};                  // refused
  co_await send(Event{p, std::string("ab").c_str()}); // refused
  co_await all({p, p});                               // refused
  Probe* late = (co_await Ready(), p);                // refused
}

Probe* make();
bool test(const Mark&, Probe*);
using Action = void (^)();
Action pass(Action, Probe*);

Task choices(Probe* p) {
  show(p ? p : co_await Ready());            // refused
  p = p ? p : co_await Ready();              // refused
  while (p && test({}, co_await Ready())) {} // refused
  Probe* __strong* slot = new Probe*(co_await Ready()); // refused
}

struct Text : std::suspend_never {
  std::string& await_resume();
};
template <class Awaiter> Task keep() {
  auto value = co_await Awaiter(); // refused
}
template Task keep<Ready>();
template Task keep<Text>();

Task branches(Probe* p, Probe* changes) {
  co_await Ready() && test(Mark{"m"}, make());                   // refused
  co_await Ready() && test(Mark{"m"}, p->next);                  // refused
  (changes = co_await Ready()) && test(Mark{"m"}, changes);      // refused
  pass(co_await Ready() ? pass(^{ show(p); }, p) : nullptr, p);  // refused
  co_await Ready() && test(Mark{"m"}, p);
  std::map<int, Probe*> byNumber;
  auto found = co_await Ready() ? byNumber.find(1) : byNumber.end();
  Probe* chosen = co_await Ready() ? byNumber[1] : byNumber[2];
}
