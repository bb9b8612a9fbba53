#include "probe.h"
#include <coroutine>
#include <vector>

void fill(Probe** out);
void set(__autoreleasing Probe*& slot);

void stores(Probe** out, std::vector<Probe*>& list, bool flag) {
  __autoreleasing Probe* outer;
  Probe* strong;
  @autoreleasepool {                   // note: the pool starts here
    *out = strong;                     // error: storing to an autoreleasing slot
    out[0] = strong;                   // error: storing to
    outer = strong;                    // error: storing to
    fill(out);                         // error: passing on an autoreleasing slot
    fill(&outer);                      // error: passing on
    fill(flag ? nullptr : out);        // error: passing on
    set(outer);                        // error: passing on
    auto alias = out;
    *alias = strong;                   // error: storing to
    [&] { *out = strong; }();          // error: storing to

    __autoreleasing Probe* inner;
    auto& same = inner;
    inner = outer;
    same = *out;
    fill(&inner);
    fill(&strong);
    *out = nullptr;
    list.emplace_back(outer);
    show(*out);
    [](Probe** own) { *own = new Probe("own"); }(&inner);
    @autoreleasepool {
      inner = strong;                  // error: storing to
    }
  }
  *out = strong;
}

struct Task {
  struct promise_type {
    Task get_return_object();
    std::suspend_never initial_suspend();
    std::suspend_never final_suspend() noexcept;
    std::suspend_never yield_value(int);
    void return_void();
    void unhandled_exception();
  };
};

Task suspends() {
  @autoreleasepool {
    co_await std::suspend_never{};     // error: cannot suspend inside a pool
    co_yield 1;                        // error: cannot suspend inside a pool
    auto other = []() -> Task { co_yield 2; };
    co_return;
  }
  co_yield 3;
}

template <class T> Task generic(T awaited) {
  @autoreleasepool {
    co_await awaited;                  // error: cannot suspend inside a pool
  }
}
Task started = generic(std::suspend_never{});
