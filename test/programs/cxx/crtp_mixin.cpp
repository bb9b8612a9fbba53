// A `T*` in a mixin is managed when T is the class, or class template, that derives from it.
#include "probe.h"
template <class T> struct Linked { T* link = nullptr; };
struct Task;
struct Task : Probe, Linked<Task> { using Probe::Probe; };
template <class V> struct Cell : Probe, Linked<Cell<V>> { using Probe::Probe; };
int main() {
  { Task* t = new Task("a"); t->link = new Task("b"); }
  { auto* c = new Cell<int>("c"); c->link = new Cell<int>("d"); }
}
// prints: +a +b -b -a +c +d -d -c
