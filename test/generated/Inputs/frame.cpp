// Generated cases follow this frame, and what they share replaces the lines that start with
// "// INSERT". The program prints a line for each round.
#include "library.h"

#include <arc/arc.h>
#include <arc/counted.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <mutex>
#include <stack>
#include <string>
#include <thread>
#include <utility>
#include <vector>
#if __cplusplus >= 202002L
#include <coroutine>
#endif

ARC_COUNTED(lib::Ref) {
  static void retain(lib::Ref* object) { ++object->count; }
  static void release(lib::Ref* object) {
    if (--object->count == 0)
      delete object;
  }
};
ARC_CONVENTIONS(lib::Ref, "owned: new", "borrows: lib::*");

// Events go to an array, because the optimiser must assume the worst of a call that it cannot see.
struct Event {
  char sign;
  int number;
};
static Event events[4096];
static int eventCount, births;
static unsigned coins;
static const char* deeds;

static void record(char sign, int number) {
  events[eventCount].sign = sign;
  events[eventCount++].number = number;
}
static bool coin() { return (coins >>= 1) & 1; }

// INSERT constants
static void doDeed(int deed);
static void perform(int deed) {
  static bool isBusy;
  if (!deed || isBusy)
    return;
  isBusy = true;
  doDeed(deed);
  isBusy = false;
}

// The optimiser may change the conventions of more functions when no other file can have the class.
#if PRIVATE_CLASS
namespace {
#endif

struct Node;
using Action = void (^)(Node*);

struct Node : arc::Object {
  Node(Node* next, Node* fixed) : id(++births), next(next), fixed(fixed) { record('+', id); }
  ~Node() override {
    record('-', id);
    perform(deeds[id % 8] - '0');
    id = -1;
  }
  virtual Node* visit(Node* other) { return next; }
// INSERT methods

  int id;
  Node* next;
  Node* const fixed;
  __weak Node* peer;
  std::vector<Node*> children;
  Action callback;
};

#if PRIVATE_CLASS
} // namespace
#endif

struct Stillborn : Node {
  Stillborn(Node* next, Node* fixed) : Node(next, fixed) { throw 0; }
};

struct Mark {
  int number;
  ~Mark() { record('~', number); }
};

template <class Callable> struct Defer {
  Callable callable;
  ~Defer() { callable(); }
};
template <class Callable> Defer(Callable) -> Defer<Callable>;

static Node* first;
static Node* second;
static __weak Node* watched;
static std::vector<Node*> list;
static Action pending;

static void show(Node* node) { record('=', node ? node->id : 0); }

static std::mutex mutex;
static int lockedRequest;
static std::atomic<int> atomicRequest;
static std::atomic<bool> isFinished;

static void askUnderLock(int deed) {
  mutex.lock();
  lockedRequest = deed;
  while (lockedRequest) {
    mutex.unlock();
    mutex.lock();
  }
  mutex.unlock();
}

static void askAtomically(int deed) {
  atomicRequest = deed;
  while (atomicRequest) {
  }
}

static void serveRequests() {
  for (; !isFinished; std::this_thread::sleep_for(std::chrono::microseconds(50))) {
    std::lock_guard<std::mutex> guard(mutex);
    perform(lockedRequest);
    lockedRequest = 0;
    if (const int deed = atomicRequest) {
      perform(deed);
      atomicRequest = 0;
    }
  }
}

static void onThread(Action action, Node* node) { std::thread(action, node).join(); }

static void doDeed(int deed) {
  switch (deed) {
// INSERT deeds
  }
}

// What idioms are written with.

static bool yes = true;

static bool isArmed;
static void upset() {
  if (std::exchange(isArmed, false))
    perform(renew);
}
void upsetFromElsewhere() { upset(); }
struct Upsetter {
  ~Upsetter() { upset(); }
};
static thread_local bool firstUse = (upset(), true);
struct Trigger : arc::Object {
  ~Trigger() override { upset(); }
};
struct Hooked : arc::Object {
  bool allowsWeakReference() override { return upset(), true; }
  bool retainWeakReference() override { return upset(), true; }
};

// These show a node without holding it.
static const int* seen;
static Node* note(Node* node) {
  static constexpr int nil = 0;
  seen = node ? &node->id : &nil;
  return node;
}
static void showSeen() { record('=', *seen); }

template <class Callable> struct OnDeath : arc::Object {
  OnDeath(Callable callable) : last{callable} {}
  Defer<Callable> last;
};
template <class Callable> arc::id onDeath(Callable callable) {
  return new OnDeath<Callable>(callable);
}

static int fail() { throw 0; }
struct Failing {
  ~Failing() noexcept(false) { fail(); }
};

#ifdef __clang__
using AtomicInt = _Atomic(int);
static void upsetUnlessClang() {}
#else
using AtomicInt = std::atomic<int>;
static void upsetUnlessClang() { upset(); }
#endif

#if __cplusplus >= 202002L
struct Promise {
  std::suspend_never initial_suspend() { return {}; }
  std::suspend_never final_suspend() noexcept { return {}; }
  void return_void() {}
  void unhandled_exception() { throw; }
};
struct Task {
  struct promise_type : Promise {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
  };
  std::coroutine_handle<> rest;
};
#endif

struct Round {
  void (*run)();
  unsigned coins;
  const char* deeds;
};
static std::vector<Round> rounds;

static bool add(std::initializer_list<Round> more) {
  rounds.insert(rounds.end(), more);
  return true;
}

int main() {
  std::thread server(serveRequests);
  for (const auto& round : rounds) {
    births = 0;
    coins = round.coins;
    deeds = round.deeds;
    perform(renew);
    eventCount = 0;
    @autoreleasepool {
      try {
        round.run();
      } catch (int) {
        record('!', 0);
      }
      record('.', 0);
    }
    perform(empty);
    for (int event = 0; event < eventCount; ++event)
      std::printf("%s%c%d", event ? " " : "", events[event].sign, events[event].number);
    std::puts("");
    std::fflush(stdout);
  }
  isFinished = true;
  server.join();
}
