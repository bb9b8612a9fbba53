// What the cases of instantiations.py share. It has no templates, since their instantiations would
// tie one case to another. The program runs the case that its argument names.
#include "library.h"

#include <arc/arc.h>
#include <arc/counted.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

ARC_COUNTED(lib::Ref) {
  static void retain(lib::Ref* object) { ++object->count; }
  static void release(lib::Ref* object) { if (--object->count == 0) delete object; }
};
ARC_CONVENTIONS(lib::Ref, "owned: new");

// Events go to an array, because the optimiser must assume the worst of a call that it cannot see.
static struct { char sign; int number; } events[4096];
static int eventCount, births;
static void record(char sign, int number) { events[eventCount++] = {sign, number}; }
static int born() { return record('+', ++births), births; }
static void mark() { record('.', arc::debug::pendingReleases()); }

static std::vector<const arc::Object*> kept;
static bool keepsAll, yes = true;

struct Node : arc::Object {
  Node() { if (keepsAll) kept.push_back(this); }
  ~Node() override { record('-', id); }
  void visit(void (*hazard)()) const { hazard(), record('=', id); }
  int id = born();
};
struct Alien : lib::Ref {
  ~Alien() override { record('-', id); }
  void visit(void (*hazard)()) { hazard(), record('=', id); }
  int id = born();
};
static std::vector<Alien*> keptAliens;
struct Padding { virtual ~Padding() {} long unused; };
struct Derived : Padding, Node {};
using Action = int (^)();
struct Holder { Node* node; };
struct Plain {
  static void* operator new(std::size_t) { static int arena[4096]; return arena + births; }
  void visit(void (*hazard)()) { hazard(), record('=', id); }
  int id = born();
};
struct Traced {
  Traced() = default;
  explicit Traced(int id) : id(id) {}
  Traced(const Traced& other) : id(other.id) { record('c', id); }
  Traced(Traced&& other) noexcept : id(other.id) { other.id = 0; record('m', id); }
  Traced& operator=(Traced other) noexcept { std::swap(id, other.id); return *this; }
  ~Traced() { if (id) record('-', id); }
  int id = 0;
};

static Action makeAction() { Node* node = new Node; return ^{ return node->id; }; }
static void show(int number) { record('=', number); }
static void show(const Node* node) { show(node ? node->id : 0); }
static void show(Alien* alien) { show(alien ? alien->id : 0); }
static void show(Action action) { show(action ? action() : 0); }
static void show(const Holder& holder) { show(holder.node); }
static void show(const Plain* plain) { show(plain ? plain->id : 0); }
static void show(const Traced& traced) { show(traced.id); }
static void keep(int) {}
static void keep(const Node* node) { kept.push_back(node); }
static void keep(Alien* alien) { keptAliens.push_back(alien); }
static void keep(Action action) { kept.push_back(static_cast<arc::id>(action)); }
static void keep(const Holder& holder) { keep(holder.node); }
static void keep(const Plain*) {}
static void keep(const Traced&) {}

#if __cplusplus >= 202002L
#include <coroutine>
using Pause = std::suspend_always;
struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    Pause initial_suspend() { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { record('!', 0); }
  };
  void finish() { while (!handle.done()) mark(), handle(); mark(), handle.destroy(); }
  std::coroutine_handle<> handle;
};
#endif

// Prints one line of events.
static void trace(void (*run)()) {
  eventCount = births = 0;
  @autoreleasepool { run(); mark(); }
  mark(), kept.clear(), keptAliens.clear();
  for (int index = 0; index < eventCount; ++index)
    std::printf("%c%d ", events[index].sign, events[index].number);
  std::puts(""), std::fflush(stdout);
}

static std::map<std::string, void (*)()> cases;
int main(int count, char** arguments) { cases.at(count > 1 ? arguments[1] : "0")(); }
