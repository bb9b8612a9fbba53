// Inline functions that files with and without the optimiser both have a copy of.
#pragma once
#include "probe.h"

#include <algorithm>
#include <vector>

struct Shelf : arc::Object {
  explicit Shelf(Probe* first) : first(first) {}
  Probe* front() const { return first; }
  Probe* last() const {
    Probe* each = first;
    while (each->next)
      each = each->next;
    return each;
  }
  Probe* spare() const { return new Probe("spare"); }
  void visit(void (^action)(Probe*)) const { action(first); }
  int count(Probe* wanted) const {
    __block int found = 0;
    visit(^(Probe* each) { visit(^(Probe*) { found += each == wanted; }); });
    std::vector<Probe*> all{first};
    return found + int(std::count_if(all.begin(), all.end(), [](Probe* each) { return each->next; }));
  }
  Probe* first;
};

inline Shelf* makeShelf() { return new Shelf(new Probe("a")); }

#define USE_SHELF                                                                                  \
  Shelf* shelf = makeShelf();                                                                      \
  show(shelf->front());                                                                            \
  show(shelf->last());                                                                             \
  show(shelf->spare());                                                                            \
  std::printf("%d %zu ", shelf->count(shelf->first), arc::debug::pendingReleases())
