// A coroutine's __weak parameter stays weak, and a function-try-block holds parameters like any body.
#include <coroutine>
#include "probe.h"
struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;
};
static Task watch(__weak Probe* p) { show(p); co_return; }
static Task guarded(Probe* p) try { show(p); co_return; } catch (...) {}
int main() {
  Task first = watch(new Probe("a"));
  first.handle.resume();
  Task second = guarded(new Probe("b"));
  second.handle.resume();
}
// prints: +a -a =nil +b =b -b
