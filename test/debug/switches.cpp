// What each switch of ARC_DEBUG prints. The program's argument chooses what it does.
// RUN: rm -rf %t && mkdir %t && cd %S
// RUN: env ARC_CXX=g++ %arc-cxx --arc-debug -std=c++17 -Wall -Wextra -Werror -Wno-comment switches.cpp -o %t/debug
// DEFINE: %{check} = 2>&1 | FileCheck %s --match-full-lines --check-prefix
// DEFINE: %{zombie} = not --crash env ARC_DEBUG=zombies %t/debug
#include <arc/arc.h>
#include <arc/runloop.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <vector>

namespace app {
struct Node : virtual arc::Object {
  virtual void touch() {}
  Node* next;
  int value = 0;
};
template <class, class> struct Pair : arc::Object {
  Pair() { self = nullptr; }
  ~Pair() override { self = this, self = nullptr; }
  Pair* self = this;
};
} // namespace app
using app::Node;

// RUN: env ARC_DEBUG=help %t/debug %{check} HELP
// HELP:      arc: ARC_DEBUG takes these switches, with commas between them:
// HELP-NEXT: leaks {{.+}}
// HELP-NEXT: live {{.+}}
// HELP-NEXT: graph=FILE {{.+}}
// HELP-NEXT: zombies {{.+}}
// HELP-NEXT: pools {{.+}}
// HELP-NEXT: trace=CLASS {{.+}}
// HELP-NEXT: help {{.+}}
// RUN: not env ARC_DEBUG=leaks,leak %t/debug %{check} UNKNOWN
// UNKNOWN: arc: 'leak' in ARC_DEBUG is not a switch
// RUN: not env ARC_DEBUG=trace %t/debug %{check} MISSING
// MISSING: arc: 'trace' in ARC_DEBUG needs a value
// RUN: not env ARC_DEBUG=leaks=0 %t/debug %{check} EXTRA
// EXTRA: arc: 'leaks=0' in ARC_DEBUG takes no value

Node* global;

void leak() {
  thread_local Node* kept = global = new Node;
  Node* node = new Node;
  [[maybe_unused]] __autoreleasing Node* pooled = node->next = kept ? node : nullptr;
}
// RUN: %t/debug leak 2>&1 | count 0
// RUN: (env ARC_DEBUG=leaks %t/debug leak || echo "status $?") %{check} LEAK
// LEAK:      arc: 1 object leaked
// LEAK:      app::Node.next -> app::Node
// LEAK-NEXT:   app::Node made at switches.cpp:[[@LINE-7]]
// LEAK:      status 23
// RUN: (env ARC_DEBUG=leaks %t/debug leak fail || echo "status $?") %{check} FAILED
// FAILED: arc: 1 object leaked
// FAILED: status 5

// RUN: env ARC_DEBUG=live %t/debug leak %{check} LIVE
// LIVE:      arc: 1 live object
// LIVE-NEXT:   1 app::Node
// LIVE-NEXT:     1 made at switches.cpp:[[@LINE-16]]

// RUN: env ARC_DEBUG=graph=%t/objects.dot %t/debug leak && cat %t/objects.dot %{check} GRAPH
// GRAPH:      digraph objects {
// GRAPH-NEXT:   n0 [label="app::Node #1\ncount 2\nswitches.cpp:[[@LINE-21]]", shape=box];
// GRAPH-NEXT:   n1 [label="app::Node #2\ncount 1\nswitches.cpp:[[@LINE-21]]", shape=box, color=red];
// GRAPH-NEXT:   n1 -> n1 [label="next", color=red];
// GRAPH-NEXT: }
// RUN: not env ARC_DEBUG=graph=%t/none/objects.dot %t/debug leak %{check} UNWRITTEN
// UNWRITTEN: arc: cannot write '{{.*}}/none/objects.dot': No such file or directory

void million() {
  Node* first = new Node;
  Node* last = first;
  for (int index = 1; index < 500'000; ++index) {
    last = last->next = new Node;
    Node* head = new Node;
    head->next = global;
    global = head;
  }
  last->next = first;
}
// RUN: not env ARC_DEBUG=leaks %t/debug million %{check} MILLION
// MILLION: arc: 500000 objects leaked
// MILLION: app::Node.next (500000 times) -> app::Node

__unsafe_unretained Node* dangling() {
  Node* node = new Node;
  global = node;
  node = nullptr;
  return global;
}
void show(Node* node) { std::printf("%d\n", node->value); }

void useZombie(std::string_view how) {
  __unsafe_unretained Node* dead = dangling();
  void* context = (__bridge void*)dead;
  global = nullptr;
  if (how == "field")
    dead->value = 1;
  if (how == "bridge")
    ((__bridge Node*)context)->touch();
  if (how == "argument")
    show(dead);
  if (how == "retain")
    global = dead;
  if (how == "transfer")
    global = (__bridge_transfer Node*)context;
  if (dead != global)
    std::printf("%s\n", dead ? "compared" : "nil");
}
// RUN: %{zombie} zombie field %{check} FIELD
// FIELD:      arc: a dead app::Node is used at switches.cpp:[[@LINE-13]]
// FIELD-NEXT:   it was made at switches.cpp:[[@LINE-26]]
// FIELD-NEXT:   it died at switches.cpp:[[@LINE-17]], from switches.cpp:{{[0-9]+}}
// RUN: %{zombie} zombie bridge %{check} BRIDGE
// BRIDGE: arc: a dead app::Node is used at switches.cpp:[[@LINE-15]]
// RUN: %{zombie} zombie argument %{check} ARGUMENT
// ARGUMENT: arc: a dead app::Node is used at switches.cpp:[[@LINE-15]]
// RUN: %{zombie} zombie retain %{check} RETAIN
// RETAIN: arc: a dead app::Node is retained at switches.cpp:[[@LINE-15]], from {{.*}}
// RUN: %{zombie} zombie transfer %{check} TRANSFER
// TRANSFER: arc: a dead app::Node is used at switches.cpp:[[@LINE-15]]
// RUN: env ARC_DEBUG=zombies %t/debug zombie compare %{check} COMPARED
// COMPARED: compared

void overRelease() {
  Node* node = new Node;
  global = (__bridge_transfer Node*)(__bridge void*)node;
  global = nullptr;
  node = nullptr;
}
// RUN: %{zombie} release %{check} RELEASE
// RELEASE: arc: a dead app::Node is released at switches.cpp:[[@LINE-3]], from {{.*}}

void make(Node** result) { *result = new Node; }
Node* makeNode() { return new Node; }

void pools() {
  Node* node;
  @autoreleasepool {
    make(&node);
    @autoreleasepool {
      arc::debug::printPools();
    }
  }
  node = makeNode();
  for (int round = 0; round < 3; ++round)
    make(&node);
  // A caller that is not rewritten leaves the result in the pool.
  std::thread(reinterpret_cast<void* (*)()>(reinterpret_cast<void (*)()>(&makeNode))).join();
}
// RUN: env ARC_DEBUG=pools %t/debug pools %{check} POOLS --implicit-check-not='{{.+}}'
// POOLS: arc: open pools: 2, pending releases: 1
// POOLS: page 1
// POOLS:   pool
// POOLS:     0x{{.*}} app::Node #1 made at switches.cpp:[[#MAKE:@LINE-21]], count 2
// POOLS:   pool
// POOLS: arc: autorelease with no pool in place at switches.cpp:[[#MAKE]]: app::Node made at switches.cpp:[[#MAKE]]
// POOLS: arc: autorelease with no pool in place, found when its thread ended: app::Node made at switches.cpp:[[#MAKE+1]]

void counts() {
  Node* node = new Node;
  std::vector<Node*> nodes;
  nodes.push_back(node);
  __weak Node* weak = node;
  weak->touch();
  nodes.clear();
  global = nullptr;
  arc::id other = new app::Pair<int, char>;
  (void)other;
}
// RUN: env ARC_DEBUG=trace=Node %t/debug counts %{check} TRACE --implicit-check-not='{{.+}}'
// TRACE: arc: app::Node #1 made at switches.cpp:[[#FIRST:@LINE-11]], count 1
// TRACE: arc: app::Node #1 retained at switches.cpp:[[#FIRST+2]], count 2
// TRACE: arc: app::Node #1 retained at switches.cpp:[[#FIRST+4]], count 3
// TRACE: arc: app::Node #1 released at switches.cpp:[[#FIRST+4]], count 2
// TRACE: arc: app::Node #1 released at switches.cpp:[[#FIRST+5]], count 1
// TRACE: arc: app::Node #1 released at switches.cpp:[[#FIRST+9]], count 0
// RUN: env 'ARC_DEBUG=trace=app::Pair<int, char>,trace=No' %t/debug counts %{check} PAIR \
// RUN:   --implicit-check-not='{{.+}}'
// PAIR: arc: app::Pair<int, char> #2 made at {{.*}}, count 1
// PAIR: arc: app::Pair<int, char> #2 retained at switches.cpp:{{2[24]}}, count 2
// PAIR: arc: app::Pair<int, char> #2 released at switches.cpp:22, count 1
// PAIR: arc: app::Pair<int, char> #2 released at {{.*}}, count 0
// PAIR: arc: app::Pair<int, char> #2 retained at switches.cpp:23, count 1
// PAIR: arc: app::Pair<int, char> #2 released at switches.cpp:23, count 0

void forgetTimer() {
  struct Poller : Node {
    arc::Timer* timer;
  };
  Poller* poller = new Poller;
  poller->timer = arc::Timer::schedule(60, arc::Timer::Repeating, ^{ poller->touch(); });
}
// RUN: not env ARC_DEBUG=leaks %t/debug timer %{check} TIMER
// TIMER: {{.*}}Poller.timer -> arc::Timer.block (captures poller) -> {{.*}}Poller

// The optimiser leaves no retain in some of these.
Node* read(__unsafe_unretained Node* const& slot) { return slot; }
int useZombieIndirectly(std::string_view how) {
  __unsafe_unretained Node* dead[] = {dangling()};
  global = nullptr;
  if (how == "copy")
    for (Node* node : dead)
      return node->value;
  if (how == "cast")
    return static_cast<const Node*>(how.empty() ? nullptr : dead[0])->value;
  return read(dead[0])->value;
}
// RUN: %{zombie} indirect copy %{check} COPY
// COPY: arc: a dead app::Node is {{used|retained}} at switches.cpp:{{.*}}
// RUN: %{zombie} indirect cast %{check} CAST
// CAST: arc: a dead app::Node is used at switches.cpp:[[@LINE-6]]
// RUN: %{zombie} indirect result %{check} RESULT
// RESULT: arc: a dead app::Node is used at switches.cpp:[[@LINE-16]]

// RUN: (env ARC_DEBUG=leaks %t/debug thread || echo "status $?") %{check} THREAD
// THREAD: arc: 1 object leaked
// THREAD: status 23
void exitFromThread() {
  @autoreleasepool {
    leak();
  }
  global->next = global;
  std::thread([] { std::exit(EXIT_SUCCESS); }).join();
}

int main(int count, char** words) {
  const std::string_view what = count > 1 ? words[1] : "";
  if (what == "zombie")
    useZombie(words[2]);
  if (what == "indirect")
    return useZombieIndirectly(words[2]);
  if (what == "timer")
    forgetTimer();
  if (what == "thread")
    exitFromThread();
  if (what == "release")
    overRelease();
  if (what == "leak")
    leak();
  if (what == "million")
    million();
  if (what == "pools")
    pools();
  if (what == "counts")
    counts();
  if (what == "leak" && count > 2)
    std::exit(5);
}
