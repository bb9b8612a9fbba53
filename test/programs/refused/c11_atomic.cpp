// An _Atomic managed pointer would not count.
#include "probe.h"
int main() {
  _Atomic(Probe*) slot; // refused
}
