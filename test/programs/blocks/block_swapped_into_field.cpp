// A block parameter that is swapped into a slot leaves the stack.
#include "probe.h"
#include <utility>
using Action = void (^)();
struct Button {
  Action action;
  void set(Action next) {
    using std::swap;
    swap(action, next);
  }
};
int main() {
  Button button;
  Probe* a = new Probe("a");
  button.set(^{ show(a); });
  say(arc::debug::storage(button.action));
  button.action();
}
// prints: +a heap =a -a
