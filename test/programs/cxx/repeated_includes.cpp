// A dialect header may be included twice with other macros, or again by another path.
#include "../probe.h"
#define HEADER "probe.h"
#include HEADER
#define NAME ProbeCell
#define TYPE Probe
#include "parts/cell.inc"
#define NAME IntCell
#define TYPE int
#include "parts/cell.inc"
int main() {
  int number = 3;
  IntCell plain;
  plain.set(&number);
  ProbeCell managed;
  managed.set(new Probe("a"));
  std::printf("%d ", *plain.value);
}
// prints: +a 3 -a
