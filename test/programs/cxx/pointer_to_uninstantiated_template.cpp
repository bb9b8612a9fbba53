// A `T*` is managed when T is a managed class template that is defined later, or a nested or local class.
#include "probe.h"
#include <vector>
template <class T> struct Box { T* item = nullptr; };
template <class V> struct Cell;
struct Owner { Box<Cell<int>> box; };
template <class V> struct Cell : Probe { using Probe::Probe; };
int main() {
  Owner owner;
  owner.box.item = new Cell<int>("a");
  say("end");
}
// prints: +a end -a
