// When captured C++ objects are copied and destroyed. The two languages differ on purpose in two
// ways, which this program avoids: Clang keeps a literal until the end of its scope, and moves a
// __block variable when a block is copied.
#include "portable.h"

using Action = void (^)();

static void run(Action action) { action(); }

static void passed() {
  Trace first("first"), second("second");
  run(^{ second.print("use"); first.print("use"); });
}

static Action returned() {
  Trace local("returned");
  return KEEP(^{ local.print("use"); });
}

static void copiedOnce() {
  Action one = returned();
  Action two = KEEP(one);
  DROP(one);
  two();
  DROP(two);
  std::puts("dropped");
}

static void nested() {
  Trace outer("outer");
  run(^{
    Trace inner("inner");
    run(^{ outer.print("use"); inner.print("use"); });
  });
}

static Action twice(Action action) { return KEEP(^{ action(); action(); }); }

static void capturedBlock() {
  Action kept;
  {
    Trace wrapped("wrapped");
    kept = twice(^{ wrapped.print("use"); });
  }
  kept();
  DROP(kept);
}

static void referenced(const Trace& trace) {
  Action kept = KEEP(^{ trace.print("use"); });
  kept();
  DROP(kept);
}

static void results() {
  Trace source("source");
  ^{ return source; }().print("use");
}

static void thrown() {
  try {
    Trace captured("captured");
    __block Trace shared("shared");
    run(^{
      Trace local("local");
      shared.print("use");
      throw captured.generation;
    });
  } catch (int generation) {
    std::printf("caught %d\n", generation);
  }
}

struct Members {
  Trace left{"left"}, right{"right"};
  void viaThis() { run(^{ left.print("use"); }); }
};

template <class T> static void whole(T value) { run(^{ value.right.print("use"); }); }

int main() {
  passed();
  copiedOnce();
  nested();
  capturedBlock();
  referenced(Trace("referenced"));
  results();
  thrown();
  Members().viaThis();
  whole(Members());
  std::puts("end");
}
