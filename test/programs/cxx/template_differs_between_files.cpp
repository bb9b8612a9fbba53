// A template's instantiation is one function in every file, whatever else each file instantiates.
// with: parts/registry.cpp
#include "parts/registry.h"
#include "probe.h"
int main() {
  registry<Probe>();
  registerNumber();
  say(registry<int>().empty() ? "empty" : "shared");
}
// prints: shared
