// A strong reference that outlives a constructor that threw stops the program and names the class.
#include "probe.h"
static arc::id escaped;
struct Registered : arc::Object { Registered() { escaped = this; } };
struct Doomed : Registered { Doomed() { throw 1; } };
int main() {
  try { Doomed* never = new Doomed; } catch (int) { say("caught"); }
}
// stops: Doomed
