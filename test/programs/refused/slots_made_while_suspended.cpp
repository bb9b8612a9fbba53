// What GCC 12 would miscompile in an expression that suspends, and that no lambda can shelter.
#include "probe.h"

#include <coroutine>
#include <string>
#include <vector>

struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};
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
