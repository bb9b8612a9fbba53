// An anonymous struct cannot hold a slot that counts.
#include "probe.h"
struct Pair {
  struct {
    Probe* first; // refused
  };
};
int main() { Pair pair; }
