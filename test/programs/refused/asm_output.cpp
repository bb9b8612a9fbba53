// An asm statement cannot write to a slot that counts.
#include "probe.h"
int main() {
  Probe* a = new Probe("a");
  Probe* b;
  asm volatile("" : "=r"(b) : "0"(a)); // refused
}
