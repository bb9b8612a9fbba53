// A slot is written back before the rest of the expression runs, and not if the call throws.
#include "probe.h"
static bool fail(Probe** error, const char* name) { if (error) *error = new Probe(name); return false; }
static void both(Probe** a, Probe** b) { fail(a, "a"); fail(b, "b"); }
static void raise(Probe** error) { fail(error, "lost"); throw 1; }
static void fill(Probe* __strong* slots) { slots[1] = new Probe("element"); }
struct Opened { explicit Opened(Probe** error) { fail(error, "opened"); } };
int main(int argc, char**) {
  Probe* error;
  Probe* owner = new Probe("owner");
  @autoreleasepool {
    if (!fail(&error, "first") && error) show(error);
    both(&owner->next, &owner->peer), show(owner->peer);
    try { raise(&error); } catch (int) { show(error); }
    bool (*indirect)(Probe**, const char*) = fail;
    indirect(argc < 0 ? &error : nullptr, "never");
    Opened opened(&error);
    show(error);
  }
  Probe* array[2];
  void (*filler)(Probe* __strong*) = fill;
  filler(array);
  say("end");
}
// prints: +owner +first =first +a +b =b +lost =first +opened =opened -lost -b -first
// prints: +element end -element -owner -a -opened
