// co_await on a managed object awaits that object, not a copy.
#include <coroutine>
#include "probe.h"
#include "task.h"
struct Event : Probe {
  using Probe::Probe;
  bool await_ready() { return false; }
  void await_suspend(std::coroutine_handle<> handle) { waiter = handle; }
  void await_resume() {}
  std::coroutine_handle<> waiter;
};
static Event* shared;
static Task wait(Event* event) { co_await *event; say("first"); co_await *shared; say("second"); }
int main() {
  Event* event = shared = new Event("a");
  wait(event);
  event->waiter.resume();
  event->waiter.resume();
}
// prints: +a first second -a
