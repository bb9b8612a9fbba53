// A lambda becomes a function pointer in a map's initialiser.
#include "probe.h"
#include <map>
#include <string>
int main() {
  std::map<std::string, Probe* (*)()> makers = {{"a", []() -> Probe* { return new Probe("a"); }}};
  makers.emplace("b", [] { return new Probe("b"); });
  show(makers["a"]());
  show(makers["b"]());
}
// prints: +a =a -a +b =b -b
