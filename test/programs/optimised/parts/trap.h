// An object whose destructor clears the slots that the optimiser might have borrowed from.
#pragma once
#include "probe.h"

#include <functional>
#include <utility>

struct Trap : Probe {
  Trap(const char* name, std::function<void()> action) : Probe(name), action(std::move(action)) {}
  ~Trap() override { action(); }
  std::function<void()> action;
};

/// a -> b -> c
inline Probe* chain(const char* a, const char* b, const char* c) {
  Probe* first = new Probe(a);
  first->next = new Probe(b);
  first->next->next = new Probe(c);
  return first;
}
