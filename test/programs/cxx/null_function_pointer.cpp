// A std::function made from a null function pointer or member pointer is empty.
// prints: empty empty empty
#include "probe.h"

#include <functional>

struct Button {
  explicit Button(void (*handler)(Probe*) = nullptr) : onClick(handler) {}
  std::function<void(Probe*)> onClick;
};
struct Item : arc::Object {
  int size() { return 1; }
};

int main() {
  say(Button().onClick ? "set" : "empty");
  Probe* (*factory)() = nullptr;
  std::function<Probe*()> make;
  make = factory;
  say(make ? "set" : "empty");
  int (Item::*member)() = nullptr;
  say(std::function<int(Item*)>(member) ? "set" : "empty");
}
