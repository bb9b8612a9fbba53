// A member of a template overrides its dependent base's virtual function without saying so.
#include "probe.h"
template <class T> struct Source : arc::Object {
  virtual T get() = 0;
  virtual void put(T) = 0;
};
template <class T> struct Cell : Source<T> {
  T get() { return value; }
  void put(T next) { value = next; }
  T value;
};
int main() {
  Source<Probe*>* cell = new Cell<Probe*>;
  cell->put(new Probe("a"));
  show(cell->get());
}
// prints: +a =a -a
