// Naming a thread-local static member through an object runs its initialiser, which can release an object.
#include "probe.h"
static Probe* slot;
static int drop() {
  slot = nullptr;
  return 0;
}
struct Context {
  static thread_local int offset;
};
thread_local int Context::offset = drop();
int main() {
  slot = new Probe("a");
  [[maybe_unused]] Context context;
  const char* name = nullptr;
  {
    Probe* probe = slot;
    int offset = context.offset;
    name = probe->name + offset;
  }
  say(name);
}
// prints: +a -a a
