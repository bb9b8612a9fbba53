// A result is claimed although the call's argument suspended the coroutine.
#include <coroutine>
#include "probe.h"
struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;
};
struct Name : std::suspend_always { const char* await_resume() { return "result"; } };
static Probe* make(const char* name) { return new Probe(name); }
static Task run() { show(make(co_await Name{})); }
int main() {
  Task task;
  @autoreleasepool { __autoreleasing Probe* pooled = make("pooled"); task = run(); }
  task.handle.resume();
  say("end");
}
// prints: +pooled -pooled +result =result -result end
