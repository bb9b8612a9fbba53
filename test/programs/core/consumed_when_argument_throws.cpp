// A reference that was meant for the callee is released if the call never starts.
#include <initializer_list>
#include "probe.h"
struct Widget : Probe {
  using Probe::Probe;
  Widget* init(int) { return this; }
  Widget* initDefault() { return init(0); }
};
static void swallow(int, ARC_CONSUMED Probe* probe, int) { show(probe); }
static int check(int value) { if (value < 0) throw 1; return value; }
int main() {
  for (int value : {1, -1}) {
    try { show((new Widget("w"))->init(check(value))); } catch (int) { say("caught"); }
    Probe* p = new Probe("p");
    try { swallow(check(1), p, check(value)); } catch (int) { say("caught"); }
  }
  Widget* widget = (new Widget("d"))->initDefault();
  Widget& reference = *widget;
  show(reference.init(1));
}
// prints: +w =w -w +p =p -p +w -w caught +p caught -p +d =d -d
