// Macros may supply any token of a declaration, and keep their counters, lines and pragmas.
#include "probe.h"
#define POINTER(T) T*
#define WEAK __weak
#define ASSIGN =
#define EACH(X) X(one) X(two)
#define FIELD(name) Probe* name = new Probe(#name); Probe* get_##name() const { return name; }
#define JOIN2(a, b) a##b
#define JOIN(a, b) JOIN2(a, b)
#define KEEP(value) Probe* JOIN(kept, __COUNTER__) = value
#define POOLED(...) @autoreleasepool { __VA_ARGS__; }
#define QUIET(statement) _Pragma("GCC diagnostic push") statement; _Pragma("GCC diagnostic pop")
#define LINE_OF(value) (show(value), __LINE__)
struct Fields { EACH(FIELD) };
static Probe* make(const char* name) { return new Probe(name); }
#define make(name) (say("traced"), make(name))
int main() {
  { Fields fields; WEAK POINTER(Probe) w; w ASSIGN fields.get_two(); show(w); }
  const int first = __COUNTER__;
  { KEEP(make("a")); KEEP(new Probe("b")); }
  std::printf("%d ", __COUNTER__ - first);
  POOLED(__autoreleasing Probe* p = new Probe("pooled"); say("inside"))
  QUIET(Probe* quiet = new Probe("quiet"))
  std::printf("%d ", LINE_OF(quiet->peer) == __LINE__);
}
// prints: +one +two =two -two -one traced +a +b -b -a 3 +pooled inside -pooled +quiet =nil 1 -quiet
