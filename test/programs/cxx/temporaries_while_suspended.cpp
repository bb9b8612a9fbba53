// An expression that suspends makes and ends its temporaries as any other does.
#include "probe.h"

#include <algorithm>
#include <coroutine>
#include <functional>
#include <string>
#include <vector>

struct Event {
  Probe* probe;
  int number;
};
struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    std::suspend_never yield_value(Event event) { return yield_value(event.probe); }
    std::suspend_never yield_value(Probe* probe) { return show(probe), std::suspend_never(); }
    void return_void() {}
    void unhandled_exception() {}
  };
};
struct Awaiter {
  bool await_ready() { return true; }
  void await_suspend(std::coroutine_handle<>) {}
  bool await_resume() { return show(probe), true; }

  Probe* probe;
};

Probe* make(const std::string& name) { return new Probe(name == "y" ? "y" : "z"); }
Probe* same(Probe* probe) { return probe; }
auto chosen() { return say("chosen"), same; }
bool isNamed(const char* const& name) { return name; }
Awaiter awaitFirst(const std::vector<Probe*>& all) { return {all[0]}; }
std::suspend_never call(std::function<void()> action) { return action(), std::suspend_never(); }
std::suspend_never run(void (^action)()) { return action(), std::suspend_never(); }

Task aggregates(Probe* p) {
  co_await Awaiter{p};
  co_yield Event{.probe = p, .number = 1};
  co_yield {p, 2};
  co_await call([=] { show(p); });
  co_await run(^{ show(p); });
  co_await awaitFirst(std::vector<Probe*>{p, p});
  co_await Awaiter{(new Probe("b"))->next};
}
// prints: +a =a =a =a =a =a =a +b =nil -b end -a

Task branches(Probe* p, Probe* none) {
  __weak Probe* weak = p;
  co_yield p ? p : new Probe("z");
  co_yield none ? same(none->next) : make("y");
  co_yield none && same(none->next) ? none : weak;
  co_yield none ? none : same(same(new Probe("x"))->next);
  co_yield none && isNamed(none->next->name) ? none : p;
  if (co_await Awaiter{p} || make("z"))
    say("taken");
  Probe* all[] = {p};
  if (co_await Awaiter{p} || std::any_of(all, all + 1, chosen()))
    say("taken");
}
// prints: +c =c +y =y -y =c +x =nil -x =c =c taken =c taken end -c

int main() {
  { Probe* p = new Probe("a"); aggregates(p); say("end"); }
  { Probe* p = new Probe("c"); branches(p, nullptr); say("end"); }
}
