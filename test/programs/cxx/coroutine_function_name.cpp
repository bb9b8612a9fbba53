// `__func__` in a coroutine names the coroutine.
#include "probe.h"
#include <coroutine>
struct Task { struct promise_type { Task get_return_object() { return {}; } std::suspend_never initial_suspend() { return {}; } std::suspend_never final_suspend() noexcept { return {}; } void return_void() {} void unhandled_exception() {} }; };
Task work(Probe* p) { say(__func__); show(p); co_return; }
int main() { work(nullptr); }
// prints: work =nil
