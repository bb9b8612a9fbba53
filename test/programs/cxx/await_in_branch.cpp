// An await in a branch runs only if that branch is taken.
// prints: loading +a =a =a =a skipped skipped loading +b =b -b -a
#include "probe.h"
#include "task.h"

struct Loading : std::suspend_never {
  ~Loading() {}
  Probe* await_resume() { return new Probe(name); }
  const char* name;
};
Loading load(const char* name) { return say("loading"), Loading{{}, name}; }
bool isShown(Probe* probe) { return show(probe), true; }

Task run(Probe* none) {
  Probe* first = none ? none : co_await load("a");
  show(first);
  Probe* second = first ? first : co_await load("x");
  show(second);
  auto third = none ? nullptr : first ? first : co_await load("x");
  show(third);
  if (first || isShown(co_await load("x")))
    say("skipped");
  if (!(none && isShown(co_await load("x"))))
    say("skipped");
  const bool shown = first && isShown(co_await load("b"));
}

int main() { run(nullptr); }
