// A conditional may choose between a block and nil, and static_cast converts to arc::id and back.
#include <functional>
#include "probe.h"
using Action = void (^)();
#define MAYBE(condition, value) ((condition) ? value : nullptr)
static void run(Action action) { action ? action() : say("nil"); }
template <class T> T maybe(bool wanted, T value) { return wanted ? value : nullptr; }
struct Runner {
  explicit Runner(Action action) { run(action); }
  Action choose(bool wanted) const { return !wanted ? nullptr : kept; }
  Action kept = ^{ say("kept"); };
};
int main(int yes, char**) {
  Probe* p = new Probe("p");
  Action a = yes ? ^{ show(p); } : arc::nil;
  p = nullptr;
  run(a);
  run(yes ? nullptr : a);
  run(!yes ? NULL : a);
  run(yes ? (arc::nil) : a);
  run(yes ? a : 0);
  auto nested = yes ? (yes > 1 ? a : nullptr) : nullptr;
  run(yes ? nested : nullptr);
  __weak Action weak = a;
  ^{ run(yes ? weak : nullptr); run(MAYBE(yes, a)); }();
  Runner runner(Action(yes ? a : nullptr));
  run(runner.choose(true));
  run(maybe(true, a));
  show(maybe(false, p));
  say(maybe(false, std::function<void()>(a)) ? "set" : "empty");
  say(MAYBE(yes, "text"));

  arc::id object = static_cast<arc::id>(^{ a(); });
  a = nullptr;
  say(arc::debug::storage(object));
  static_cast<Action>(object)();
  object = nullptr;
  say("end");
}
// prints: +p =p nil =p nil =p nil =p =p =p kept =p =nil empty text heap =p -p end
