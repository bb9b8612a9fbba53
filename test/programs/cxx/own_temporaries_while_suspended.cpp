// The user's temporaries last to the end of the full expression, also in one that suspends.
// prints: +a on in after ~m a-text-too-long-for-a-short-string -a
#include "probe.h"
#include "task.h"

#include <coroutine>
#include <string>

struct Yes : std::suspend_never {
  bool await_resume() { return true; }
};

struct View {
  const std::string& text;
  ~View() {}
};
View view(const std::string& text, Probe*) { return {text}; }
void print(const View& view) { say(view.text.c_str()); }

bool test(const Mark&, Probe*) { return say("in"), true; }
void after(bool) { say("after"); }

struct Flags : arc::Object {
  unsigned on : 1 = 1, off : 1 = 0;
};

Task run(Probe* probe) {
  Flags* flags = new Flags;
  __weak Flags* weak = flags;
  const int bit = co_await Yes{} ? weak->on : weak->off;
  say(bit ? "on" : "off");
  after(co_await Yes{} && test(Mark{"m"}, probe));
  print(co_await Yes{} ? view("a-text-too-long-for-a-short-string", probe) : view("", probe));
}

int main() { run(new Probe("a")); }
