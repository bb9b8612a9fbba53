// The path of each kind of cycle, asked for while the program runs.
// RUN: env ARC_CXX=g++ %arc-cxx --arc-debug -g0 -std=c++17 -Wall -Wextra -Wpedantic -Werror \
// RUN:   -Wno-arc-retain-cycle -Wno-comment %s -o %t.gcc
// RUN: %t.gcc | FileCheck %s --match-full-lines --implicit-check-not='{{.*}}->{{.*}}'
// RUN: env ARC_CXX=clang++-22 %arc-cxx --arc-debug -g0 -std=c++20 -Wall -Wextra -Wpedantic -Werror \
// RUN:   -Wno-arc-retain-cycle -stdlib=libc++ -static-libstdc++ -Qunused-arguments %s -o %t.clang
// RUN: %t.clang | FileCheck %s --match-full-lines --implicit-check-not='{{.*}}->{{.*}}'
#include <arc/arc.h>
#include <arc/array.h>
#include <arc/runloop.h>

#include <any>
#include <array>
#include <atomic>
#include <cstdio>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

struct Node : arc::Object {
  Node* next;
  Node* previous;
};

void self() {
  Node* node = new Node;
  node->next = node;
  node->previous = new Node;
}
// CHECK:      self:
// CHECK-NEXT: arc: 2 objects leaked
// CHECK-EMPTY:
// CHECK-NEXT: Node.next -> Node
// CHECK-NEXT:   Node made at {{.*}}cycles.cpp:[[@LINE-8]]
// CHECK-EMPTY:
// CHECK-NEXT: 2 Node
// CHECK-NEXT:   1 made at {{.*}}cycles.cpp:[[@LINE-11]]
// CHECK-NEXT:   1 made at {{.*}}cycles.cpp:[[@LINE-10]]

void mutual() {
  for (int round = 0; round < 3; ++round) {
    Node* first = new Node;
    first->next = new Node;
    first->next->previous = first;
  }
}
// CHECK:      mutual:
// CHECK-NEXT: arc: 6 objects leaked
// CHECK:      Node.next -> Node.previous -> Node
// CHECK-NEXT:   3 cycles like this

void ring(int length) {
  Node* first = new Node;
  Node* last = first;
  while (--length > 0)
    last = last->next = new Node;
  last->next = first;
}
void rings() { ring(4), ring(1000); }
// CHECK: rings:
// CHECK: Node.next -> Node.next -> Node.next -> Node.next -> Node
// CHECK: Node.next (1000 times) -> Node

struct Delegate : virtual arc::Object {};
struct Drawable : virtual arc::Object {};
class View : public Drawable {
public:
  explicit View(Delegate* delegate) : delegate_(delegate) {}

private:
  Delegate* delegate_;
};
struct Controller : Drawable, Delegate {
  View* view;
};

void delegate() {
  Controller* controller = new Controller;
  controller->view = new View(controller);
}
// CHECK: delegate:
// CHECK: Controller.view -> View.delegate_ -> Controller

struct Button : arc::Object {
  void (^onClick)();
  std::function<void()> onHover;
  void listen() { onClick = ^{ listen(); }; }
  void hover() { onHover = [this] { hover(); }; }
};
struct Window : arc::Object {
  std::vector<Button*> children{new Button, new Button};
  void close() {}
};

void blocks() {
  Window* window = new Window;
  window->children[0]->onClick = ^{ window->close(); };
  (new Button)->listen();

  __block Button* shared = new Button;
  shared->onClick = ^{ shared = nullptr; };

  __block void (^again)(int);
  again = ^(int times) { times > 0 ? again(times - 1) : void(); };
}
// CHECK:      blocks:
// CHECK:      Window.children[0] -> Button.onClick (captures window) -> Window
// CHECK-NEXT:   Window made at {{.*}}cycles.cpp:[[@LINE-12]]
// CHECK-NEXT:   Button made at {{.*}}cycles.cpp:[[@LINE-18]]
// CHECK-NEXT:   closure written at {{.*}}cycles.cpp:[[@LINE-13]]
// CHECK:      Button.onClick (captures this) -> Button
// CHECK:      Button.onClick (captures shared) -> Button
// CHECK:      block (captures again) -> block

void lambdas() {
  Window* window = new Window;
  Node* bystander = new Node;
  window->children[1]->onHover = [=] { (void)bystander, window->close(); };
  (new Button)->hover();

  Button* button = new Button;
  std::vector<Button*> group{button};
  button->onHover = [group] {};

  Button* bound = new Button;
  bound->onHover = std::bind(&Button::hover, bound);
}
// CHECK: lambdas:
// CHECK: Window.children[1] -> Button.onHover (captures window) -> Window
// CHECK: Button.onHover (captures this) -> Button
// CHECK: Button.onHover (captures group) -> Button
// CHECK: Button.onHover -> Button

struct Poller : arc::Object {
  void poll() {}
  arc::Timer* timer;
};

void timers() {
  Poller* target = new Poller;
  target->timer = arc::Timer::schedule(60, arc::Timer::Repeating, target, &Poller::poll);
  Poller* inBlock = new Poller;
  inBlock->timer = arc::Timer::schedule(60, arc::Timer::Repeating, ^{ inBlock->poll(); });
  Poller* inLambda = new Poller;
  inLambda->timer = arc::Timer::schedule(60, arc::Timer::Repeating, [=] { inLambda->poll(); });
}
// CHECK: timers:
// CHECK: Poller.timer -> arc::Timer.target -> Poller
// CHECK:   arc::Timer made at {{.*}}, and never invalidated
// CHECK: Poller.timer -> arc::Timer.block (captures inBlock) -> Poller
// CHECK: Poller.timer -> arc::Timer.block (captures inLambda) -> Poller

struct Entry {
  int weight;
  arc::id owner;
};
struct Listener {
  virtual ~Listener() = default;
};
template <class Value> struct Cell {
  Value value;
};
struct Hidden;

struct Box : arc::Object, private Cell<arc::id> {
  Box();
  ~Box() override;
  void fill();

  arc::id plain[2][2];
  std::array<Entry, 2> entries;
  std::map<std::string, std::list<Box*>> byName;
  std::unordered_map<int, Box*> byNumber;
  std::map<Box*, int> asKey;
  std::set<Box*> members;
  std::queue<Box*> waiting;
  std::optional<std::pair<int, std::tuple<int, Box*>>> nested;
  std::variant<int, Box*> either;
  std::any anything;
  std::unique_ptr<Hidden> hidden;
  std::shared_ptr<Listener> listener;
  std::atomic<Box*> atomic;
  @property (atomic) Box* property;
  arc::MutableArray* array = new arc::MutableArray;
};
struct Hidden {
  Box* box;
};
struct BoxListener : Listener {
  Box* box;
};
Box::Box() : hidden(std::make_unique<Hidden>()) {}
Box::~Box() = default;

void Box::fill() {
  plain[1][0] = entries[1].owner = value = this;
  byName["a \"b\""].push_back(this);
  byNumber[-7] = this;
  asKey[this] = 1;
  members.insert(this);
  waiting.push(this);
  nested.emplace(1, std::tuple<int, Box*>(2, this));
  either = this;
  anything = Entry{1, this};
  hidden->box = this;
  auto made = std::make_shared<BoxListener>();
  made->box = this;
  listener = made;
  atomic = this;
  property = this;
  array->add(this);
}
void containers() { (new Box)->fill(); }
// CHECK: containers:
// CHECK: Box.plain[1][0] -> Box
// CHECK: Box.entries[1].owner -> Box
// CHECK: Box.byName["a \"b\""][0] -> Box
// CHECK: Box.byNumber[-7] -> Box
// CHECK: Box.asKey[#0].first -> Box
// CHECK: Box.members[0] -> Box
// CHECK: Box.waiting[0] -> Box
// CHECK: Box.nested.second[1] -> Box
// CHECK: Box.either -> Box
// CHECK: Box.anything -> Box
// CHECK: Box.hidden.box -> Box
// CHECK: Box.listener.box -> Box
// CHECK: Box.atomic -> Box
// CHECK: Box.property -> Box
// CHECK: Box.array -> arc::MutableArray[0] -> Box
// CHECK: Box.value -> Box

template <class Function> struct Erased : Listener {
  explicit Erased(Function function) : function(std::move(function)) {}
  Function function;
};
struct Signal : arc::Object {
  template <class Function> void connect(Function function) {
    slots.push_back(std::make_unique<Erased<Function>>(std::move(function)));
  }
  std::vector<std::unique_ptr<Listener>> slots;
};

void ownWrapper() {
  Signal* signal = new Signal;
  Node* other = new Node;
  signal->connect([other, uncopyable = std::vector<std::unique_ptr<int>>()] { (void)other; });
  signal->connect([signal, name = std::string("name")] { (void)signal; });
}
// CHECK: wrapper:
// CHECK: Signal.slots[1].function (captures signal) -> Signal

struct Sharer : arc::Object {
  std::shared_ptr<Entry> entry;
};

void sharedPointers() {
  Sharer* adopter = new Sharer;
  adopter->entry.reset(new Entry{1, adopter});
  Sharer* converter = new Sharer;
  converter->entry = std::make_unique<Entry>(Entry{1, converter});

  auto* kept = new Entry;
  Sharer* borrower = new Sharer;
  borrower->entry.reset(kept, [](Entry*) {});
  kept->owner = borrower;
}
// CHECK:      shared:
// CHECK-NEXT: arc: 2 objects leaked
// CHECK:      Sharer.entry.owner -> Sharer
// CHECK:      Sharer.entry.owner -> Sharer

int main() {
  const std::pair<const char*, void (*)()> cases[] = {
      {"self", self},     {"mutual", mutual},   {"rings", rings},   {"delegate", delegate},
      {"blocks", blocks}, {"lambdas", lambdas}, {"timers", timers}, {"containers", containers},
      {"wrapper", ownWrapper}, {"shared", sharedPointers}};
  for (const auto& [name, run] : cases) {
    std::printf("%s:\n", name);
    run();
    arc::debug::checkLeaks(stdout, arc::debug::Timers::Abandoned);
  }
}
