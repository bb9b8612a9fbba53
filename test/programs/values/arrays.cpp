// An array holds its elements, and each step of an enumeration has its own pool.
#include <arc/array.h>
#include <iostream>
#include "probe.h"
struct Shelf { @property (copy, nonatomic) arc::Array* items; };
int main() {
  arc::Array* fixed = new arc::Array{@1, @"two", @3.5};
  arc::MutableArray* list = fixed->mutableCopy();
  list->add(new arc::Array{@"a-nested-array"});
  Shelf shelf;
  shelf.items = list;
  list->removeAll();
  std::cout << shelf.items << ' ' << list->count() << (fixed->copy() == fixed) << fixed->contains(@1.0) << ' ';
  for (arc::id element : *fixed) std::cout << element << ' ';
  std::cout << std::flush;

  list->add(new Probe("a"));
  list->add(new Probe("b"));
  list->enumerate(^(arc::id element) {
    __autoreleasing Probe* scratch = new Probe("scratch");
    show(static_cast<Probe*>(element));
  });
  list->enumerate(^(arc::id element, size_t index, bool* stop) {
    list->removeAt(index);
    show(static_cast<Probe*>(element));
    *stop = true;
  });
  show(static_cast<Probe*>(list->at(0)));
}
// prints: (1, two, 3.5, (a-nested-array)) 011 1 two 3.5
// prints: +a +b +scratch =a -scratch +scratch =b -scratch =a -a =b -b
// builds: clang-libc++
