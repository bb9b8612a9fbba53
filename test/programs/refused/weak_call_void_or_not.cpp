// One text cannot both skip a call on nil and stop the program.
#include "probe.h"
struct Quiet : arc::Object { void ring() {} };
struct Loud : arc::Object { int ring() { return 1; } };
template <class T> void ring(T* bell) {
  __weak T* weak = bell;
  weak->ring(); // refused
}
int main() {
  ring(new Quiet);
  ring(new Loud);
}
