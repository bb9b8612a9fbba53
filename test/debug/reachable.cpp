// Cycles that something still reaches, and pointers that only look like cycles, are not leaks.
// RUN: env ARC_CXX=clang++-22 %arc-cxx --arc-debug -g0 -std=c++17 -Wall -Wextra -Werror \
// RUN:   -Wno-arc-retain-cycle -fsanitize=address,undefined -fno-sanitize-recover=all %s -o %t
// RUN: env ARC_DEBUG=leaks,zombies ASAN_OPTIONS=detect_leaks=0 %t 2>&1 \
// RUN:   | FileCheck %s --match-full-lines --implicit-check-not='{{.+}}'
#include <arc/arc.h>
#include <arc/runloop.h>

#include <atomic>
#include <cstdio>
#include <functional>
#include <memory>
#include <random>
#include <thread>
#include <tuple>
#include <vector>

struct Node : arc::Object {
  void poll() {}
  Node* next;
};

Node* newLoop() {
  Node* node = new Node;
  node->next = node;
  return node;
}

struct Holder {
  Node* node;
};
struct Diamond : virtual Holder {};
struct Lozenge : virtual Holder {};

/// Its copy must not show in the program's output.
struct Noisy {
  Noisy() = default;
  Noisy(Noisy&&) = default;
  Noisy(const Noisy&) { std::puts("copied"), std::fflush(stdout); }
};

/// Its copy retains the node once more than it does itself.
struct Cloning {
  explicit Cloning(Node* node) : link(new Node) { link->next = node; }
  Cloning(Cloning&&) = default;
  Cloning(const Cloning& other) : Cloning(other.link->next) {}
  Node* link;
};

struct View {
  using value_type = Node*;
  Node* const* begin() const { return first; }
  Node* const* end() const { return first + 1; }
  ~View() {}
  Node* const* first;
};

struct KeepsIt {
  void operator()(Holder*) const {}
};

Holder global;

/// Each of these leads to the global's slot, or to its object, and owns neither.
struct Lookalike : Node, Diamond, Lozenge {
  __weak Node* weak;
  __unsafe_unretained Node* unretained;
  std::vector<__unsafe_unretained Node*> observers;
  Node*& reference = global.node;
  std::tuple<Node*&> tied{global.node};
  View view{&global.node};
  std::unique_ptr<Holder, KeepsIt> borrowed{&global};
  std::shared_ptr<Holder> unowned{&global, KeepsIt()};
  std::function<void()> callback;
};

Node* globalLoop = newLoop();
thread_local Node *unused, *threadLoop;
template <class T> struct PerThread {
  static inline thread_local T* value;
};
auto* neverDestroyed = new std::vector<Node*>;

struct BreaksItsCycle {
  ~BreaksItsCycle() { node->next = nullptr; }
  __weak Node* node;
} breaksItsCycle;

void check(const char* name) { std::printf("%s: %zu\n", name, arc::debug::checkLeaks()); }

void lookalikes() {
  Lookalike* object = new Lookalike;
  global.node = object->weak = object->unretained = object;
  object->observers.push_back(object);
  object->callback = [&object, noisy = Noisy(), weak = object->weak] { (void)object; };
}

struct Vertex : arc::Object {
  std::vector<Vertex*> out;
  std::function<void()> callback;
};

/// Whether the report counts exactly the objects of a random graph that are alive and unreachable.
bool agreesWithModel(unsigned seed) {
  constexpr std::size_t size = 40;
  std::mt19937 random(seed);
  std::vector<Vertex*> held(size);
  for (Vertex*& vertex : held)
    vertex = new Vertex;
  const std::vector<__weak Vertex*> all(held.begin(), held.end());

  std::vector<std::vector<std::size_t>> model(size);
  for (std::size_t from = 0; from < size; ++from)
    for (unsigned edges = random() % 3; edges > 0; --edges) {
      Vertex* target = held[model[from].emplace_back(random() % size)];
      if (edges == 2)
        held[from]->callback = [target] { (void)target; };
      else
        held[from]->out.push_back(target);
    }

  std::vector<bool> isReached(size);
  for (std::vector<std::size_t> pending{0, 1}; !pending.empty();) {
    const std::size_t next = pending.back();
    pending.pop_back();
    if (!isReached[next])
      pending.insert(pending.end(), model[next].begin(), model[next].end());
    isReached[next] = true;
  }
  held.resize(2);
  std::size_t lost = 0;
  for (std::size_t index = 0; index < size; ++index)
    lost += all[index] && !isReached[index] ? 1 : 0;

  std::FILE* unread = std::tmpfile();
  const std::size_t reported = arc::debug::checkLeaks(unread);
  std::fclose(unread);
  for (Vertex* vertex : all)
    if (vertex)
      vertex->out.clear(), vertex->callback = nullptr;
  return reported == lost;
}

int main() {
  static Node* staticLoop = newLoop();
  thread_local std::vector<Node*> threadLoops{staticLoop, threadLoop = newLoop(), newLoop()};
  PerThread<Node>::value = newLoop();
  neverDestroyed->push_back(newLoop());
  void* bridged = (__bridge_retained void*)newLoop();
  (void)bridged;
  check("globals");
  // CHECK: globals: 0

  @autoreleasepool {
    Node* local = newLoop();
    __autoreleasing Node* pooled = newLoop();
    check("locals");
    local->next = pooled->next = nullptr;
  }
  // CHECK: locals: 0

  lookalikes();
  check("lookalikes");
  // CHECK: lookalikes: 0

  {
    Lookalike* object = new Lookalike;
    object->node = object;
    check("virtual base");
    object->node = nullptr;
    object->callback = [cloning = Cloning(object)] {};
    check("deep copy");
    object->callback = nullptr;
  }
  // CHECK: virtual base: 0
  // CHECK: deep copy: 0

  arc::Timer::schedule(60, arc::Timer::Repeating, newLoop(), &Node::poll);
  check("working timer");
  // CHECK: working timer: 0

  struct Poller : Node {
    arc::Timer* timer;
  };
  {
    Poller* poller = new Poller;
    poller->timer = arc::Timer::schedule(0.001, arc::Timer::Repeating, ^{
      poller->timer->invalidate();
      arc::RunLoop::current()->stop();
    });
  }
  check("timer that stops itself");
  arc::RunLoop::current()->run();
  // CHECK: timer that stops itself: 0

  std::atomic<bool> stops{false};
  std::thread busy([&] {
    while (!stops) {
      Node* node = new Node;
      node->next = node;
      std::this_thread::yield();
      node->next = nullptr;
    }
  });
  std::size_t leaked = 0;
  for (int round = 0; round < 10; ++round)
    leaked += arc::debug::checkLeaks();
  stops = true;
  busy.join();
  std::printf("busy thread: %zu\n", leaked);
  // CHECK: busy thread: 0

  unsigned agreements = 0;
  for (unsigned seed = 1; seed <= 40; ++seed)
    agreements += agreesWithModel(seed) ? 1 : 0;
  std::printf("random graphs: %u\n", agreements);
  // CHECK: random graphs: 40

  breaksItsCycle.node = newLoop();
}
