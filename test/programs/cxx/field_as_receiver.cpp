// An object stays alive while a member function of one of its fields runs.
#include <functional>
#include "probe.h"
struct Button : Probe { using Probe::Probe; std::function<void()> onClick; };
static Button* button;
int main() {
  button = new Button("a");
  button->onClick = [] { button = nullptr; say("clicked"); };
  button->onClick();
  say("end");
}
// prints: +a clicked -a end
