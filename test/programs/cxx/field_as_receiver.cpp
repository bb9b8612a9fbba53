// An object stays alive while a member function of one of its fields runs.
#include <functional>
#include "probe.h"
struct Button : Probe { using Probe::Probe; std::function<void()> onClick, onKey[2]; };
static Button* button;
int main() {
  button = new Button("a");
  button->onClick = [] { button = nullptr; say("clicked"); };
  button->onClick();
  button = new Button("b");
  button->onKey[1] = [] { button = nullptr; say("pressed"); };
  button->onKey[1]();
  say("end");
}
// prints: +a clicked -a +b pressed -b end
