// A coroutine holds this, and yields, awaits and returns managed pointers.
#include <coroutine>
#include <string>
#include "probe.h"
struct Generator {
  struct promise_type {
    Generator get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Probe* value) { current = value; return {}; }
    void return_value(Probe* value) { current = value; }
    void unhandled_exception() {}
    Probe* current;
  };
  Probe* next() { handle.resume(); return handle.promise().current; }
  std::coroutine_handle<promise_type> handle;
};
struct Ready : std::suspend_never { Probe* await_resume() { return new Probe("awaited"); } };
struct Maker : Probe {
  Maker() : Probe("maker") {}
  Generator run(std::string word, Probe* extra);
};
Generator Maker::run(std::string word, Probe* extra) {
  say(word.c_str());
  co_yield extra;
  show(co_await Ready{});
  co_return this;
}
int main() {
  Generator generator = (new Maker)->run("word", new Probe("extra"));
  show(generator.next());
  show(generator.next());
  generator.handle.destroy();
  std::printf("%zu", arc::debug::pendingReleases());
}
// prints: +maker +extra word =extra +awaited =awaited -awaited =maker -extra -maker 0
