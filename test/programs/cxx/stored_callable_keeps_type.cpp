// A function pointer or function object that the library only stores keeps its type.
// prints: any any +a -a +b -b +c -c
#include "probe.h"

#include <any>
#include <tuple>
#include <utility>

Probe* make(const char* name) { return new Probe(name); }
struct Factory {
  Probe* operator()() const { return new Probe("c"); }
};

int main() {
  std::any held = &make;
  say(std::any_cast<Probe* (*)(const char*)>(&held) ? "any" : "lost");
  held = Factory();
  say(std::any_cast<Factory>(&held) ? "any" : "lost");
  auto entry = std::make_pair(1, &make);
  entry.second("a");
  entry.second("b");
  auto parts = std::make_tuple(Factory(), 1);
  std::get<Factory>(parts)();
}
