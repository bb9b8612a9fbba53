// Generated cases go in this frame, in place of the lines that start with "// INSERT". The program
// prints a line for each round.
#include <arc/arc.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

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
#ifdef PRIVATE_CLASS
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

#ifdef PRIVATE_CLASS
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

// INSERT functions

static const struct {
  void (*run)();
  unsigned coins;
  const char* deeds;
} rounds[] = {
// INSERT rounds
};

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
