// `this` lives through a member function that the library calls on a reference.
// prints: +a alive -a
#include "probe.h"

#include <functional>

struct Item;
Item* current;
struct Item : Probe {
  using Probe::Probe;
  void leave() {
    current = nullptr;
    say("alive");
  }
};

int main() {
  current = new Item("a");
  std::function<void(Item&)> call = &Item::leave;
  Item& item = *current;
  call(item);
}
