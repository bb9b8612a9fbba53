// A result that skips the pool must still be held for as long as its full expression runs.
#include "parts/trap.h"

#include <algorithm>
#include <vector>

static Probe* slot;

static Probe* get() { return slot; }
static Probe* same(Probe* probe) { return probe; }
static Probe* last(Probe* each) {
  while (each->next)
    each = each->next;
  return each;
}
static Probe* takeOut() {
  Probe* taken = slot;
  slot = nullptr;
  return taken;
}
static Probe* make() { return new Probe("m"); }
static Probe* alsoByPointer() { return new Probe("p"); }
static void clearThenShow(Probe* probe) { slot = nullptr; show(probe); }

int main() {
  slot = new Probe("a");
  clearThenShow(get());
  slot = new Probe("b");
  get(), slot = nullptr, say("end");
  slot = chain("c", "d", "e");
  last(slot), slot = nullptr, say("end");
  say("|");
  {
    Probe* kept = same(new Probe("f"));
    say("kept");
  }
  {
    Probe* kept = last(chain("g", "h", "i"));
    say("kept");
  }
  say("|");
  slot = new Probe("j");
  show(takeOut());
  make();
  Probe* (*pointer)() = alsoByPointer;
  show(pointer());
  show(alsoByPointer());
  std::printf("%zu ", arc::debug::pendingReleases());
}
// prints: +a =a -a +b end -b +c +d +e end -c -d -e | +f kept -f +g +h +i -g -h kept -i | +j =j
// prints: -j +m -m +p =p -p +p =p -p 0
