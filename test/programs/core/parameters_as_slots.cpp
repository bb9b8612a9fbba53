// A parameter can be weak, unretained, referred to, and used in member initialisers.
#include <utility>
#include "probe.h"
static void replace(Probe*& slot) { slot = new Probe("new"); }
static void referred(Probe* p) { replace(p); show(p); }
static void weakly(__weak Probe* w) { show(w); w = nullptr; show(w); }
static void unretained(__unsafe_unretained Probe* p) { show(p); }
static void ignore(ARC_CONSUMED Probe*) { say("ignored"); }
struct Pair {
  Pair(Probe* a, Probe* b) : first(std::move(a)), second(b) { std::swap(a, b); show(a); }
  Probe* first;
  __weak Probe* second;
};
static Probe* tried(Probe* p) try { p = new Probe("tried"); throw 1; } catch (int) { return p; }
int main() {
  Probe* a = new Probe("a");
  referred(a);
  weakly(a);
  unretained(a);
  ignore(new Probe("eaten"));
  { Pair pair(new Probe("moved"), a); show(pair.second); }
  show(tried(a));
}
// prints: +a +new =new -new =a =nil =a +eaten ignored -eaten +moved =a =a -moved
// prints: +tried =tried -tried -a
