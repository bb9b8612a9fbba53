// What is quiet shows in whether the argument of a call beside it is counted.
// RUN: %optimised
#include <arc/arc.h>

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cmath>
#include <map>
#include <mutex>
#include <stack>
#include <string>
#include <vector>

struct Node : arc::Object {
  Node(Node* next = nullptr) : next(next) {}
  virtual int open() { return 0; }
  virtual int closed() final { return 0; }
  Node* next;
  __weak Node* parent;
  int value = 0;
};
Node* slot;
std::vector<Node*> nodes;
std::vector<int> numbers;
std::map<std::string, Node*> byName;
std::mutex mutex;
std::atomic<int> counter;
int unseen();
int use(Node* node) { return node->value; }

bool isEven(int n);
bool isOdd(int n) { return n != 0 && isEven(n - 1); }
bool isEven(int n) { return n == 0 || isOdd(n - 1); }
Node* duplicate(Node* node) { return node ? new Node(duplicate(node->next)) : nullptr; }
int grows() { nodes.push_back(duplicate(slot)); return 0; }
int computes() { assert(!numbers.empty()); numbers.clear(); return std::max(1.0, std::sqrt(2.0)); }
int searches() { return std::any_of(nodes.begin(), nodes.end(), [](Node* n) { return n->value; }); }
int pools() { @autoreleasepool { __block int n = 0; return n; } }
int looksUp(const std::string& name) { return byName.find(name) != byName.end(); }

// CHECK-LABEL: void quiet(
// CHECK-NOT: retain
void quiet(Node* node, const std::string& name) {
  use(slot), isEven(3);
  use(slot), grows();
  use(slot), computes();
  use(slot), searches();
  use(slot), looksUp(name);
  use(slot), pools();
  use(slot), node->closed();
}
// CHECK-LABEL: int stores(

int stores() { slot->next = nullptr; return 0; }
int drops() { return duplicate(slot)->value; }
int shrinks() { nodes.pop_back(); return 0; }
int locks() { std::lock_guard<std::mutex> guard(mutex); return 0; }
int throws() { throw 1; }
int initialises() { static int once = isEven(3); return once; }
int callsBack() { return std::any_of(nodes.begin(), nodes.end(), [](Node*) { return unseen(); }); }

// CHECK-LABEL: void loud(
// CHECK-COUNT-12: use(arc::adopt(arc::retain(slot)).get())
void loud(Node* node) {
  use(slot), unseen();
  use(slot), stores();
  use(slot), drops();
  use(slot), shrinks();
  use(slot), locks();
  use(slot), throws();
  use(slot), initialises();
  use(slot), callsBack();
  use(slot), ++counter;
  use(slot), node->open();
  use(slot), node->parent->value;
  use(slot), numbers.at(0);
}

int movesByCast() { return use(static_cast<Node*&&>(slot)); }
int aliasesArray() { typedef int Numbers[unseen()]; return 0; }
int takesArray(int (*)[unseen()]) { return 0; }
struct Pair { int first, second; };
thread_local auto [bound, other] = Pair{unseen(), 0};
auto capture() { return [node = slot] {}; }
struct Closed { decltype(capture()) closure; ~Closed() {} };

// CHECK-LABEL: void loudInLanguage(
// CHECK-COUNT-7: use(arc::adopt(arc::retain(slot)).get())
void loudInLanguage(Closed* closed) {
  use(slot), movesByCast();
  use(slot), aliasesArray();
  use(slot), takesArray(nullptr);
  use(slot), sizeof(int[unseen()]);
  use(slot), (int (*)[unseen()])closed;
  use(slot), bound;
  use(slot), closed->~Closed();
}

struct Defaulted { void operator()(int, bool = (slot = nullptr)) {} };
struct Weak { __attribute__((weak)) void operator()(int) {} };
struct Cursor : std::iterator_traits<int*> {
  ~Cursor() { unseen(); }
  Cursor& operator--() { return *this; }
  int& operator*() const { return numbers[0]; }
};
struct Bin {
  using value_type = Node*;
  using reference = Node*&;
  using const_reference = Node* const&;
  using size_type = int;
  void push_back(const_reference) {}
};

// CHECK-LABEL: void loudInLibrary(
// CHECK-COUNT-4: use(arc::adopt(arc::retain(slot)).get())
void loudInLibrary(std::reverse_iterator<Cursor>& cursor, std::stack<Node*, Bin>& stack) {
  use(slot), std::for_each(numbers.begin(), numbers.end(), Defaulted());
  use(slot), std::for_each(numbers.begin(), numbers.end(), Weak());
  use(slot), *cursor;
  use(slot), stack.push(new Node);
}
