// What --arc-debug adds must compile, and change nothing, wherever a class, `new` or closure can be.
// DEFINE: %{flags} = --arc-debug -g0 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
// RUN: env ARC_CXX=g++ %arc-cxx %{flags} -std=c++20 %s -o %t
// RUN: env ARC_DEBUG=leaks,zombies %t 2>&1 | FileCheck %s --implicit-check-not='{{.+}}'
#include <arc/arc.h>

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct Node : arc::Object {
  Node* next;
  int value = 1;
};

struct Undefined;
struct Holder {
  using Self = Holder;
  template <class> using Same = Holder;
  Node* node;
};
struct OtherHolder {
  Node* other;
};

template <class... Bases> struct Mixed : Bases... {};
template <class T> struct ByName : T::Self {};
template <class T> struct ByTemplate : T::template Same<int> {};
template <class T> struct Wrapper {
  T wrapped;
  unsigned bits : 3 = 0;
};
struct Nodes : private std::vector<Node*> {
  using vector::push_back;
};
typedef struct {
  Node* node;
} Typedefed;

#define DECLARE(Name) struct Name { Node* node; }
#define MAKE(Type) new Type
DECLARE(FromMacro);

struct [[gnu::packed]] Packed {
  char first;
  __unsafe_unretained Node* node;
};

struct Unfinished {
  Unfinished();
  ~Unfinished();
  std::map<int, Undefined> entries;
  std::unique_ptr<Wrapper<Undefined>> wrapper;
};

// Inside these, a name means something else.
struct HidesItsBase : Holder {
  int Holder() const;
};
struct HidesAnArgument : Wrapper<Holder> {
  int Holder;
};
struct Secretive : private Holder {};
struct OutOfReach : Secretive, Wrapper<Holder> {};
struct HidesItself;
struct HidesItself {
  Node* HidesItself;
};
#pragma GCC diagnostic ignored "-Winaccessible-base"
struct Ambiguous : Secretive, Holder {};

struct Conditional {
#ifdef __clang__
  std::function<void()> onlyForClang;
#endif
  void hold(Node* node) { node_ = node; }

private:
  Node* node_;
};

struct Reader {
  Reader(Node* node) : value(node->value) {}
  int value;
};

struct Everything final : arc::Object {
  Mixed<Holder, OtherHolder> mixed;
  ByName<Holder> byName;
  ByTemplate<Holder> byTemplate;
  Wrapper<Node*> wrapper;
  Wrapper<int> plain;
  Nodes nodes;
  Typedefed typedefed;
  FromMacro fromMacro;
  Conditional conditional;
  struct {
    Node* node;
  } unnamed;
  union {
    int number = 0;
    __unsafe_unretained Node* unretained;
  };
  Node* const constant = nullptr;
  mutable std::shared_ptr<Undefined> undefined;
  std::shared_ptr<void> untyped;
  std::unique_ptr<Holder[]> several;
  std::vector<bool> bits;
  std::vector<std::unique_ptr<std::string>> names;
};

struct OwnAllocator : arc::Object {
  static void* operator new(std::size_t size) { return std::malloc(size); }
  static void operator delete(void* memory) { std::puts("freed"), std::free(memory); }
};
struct alignas(128) Aligned : arc::Object {};

struct Immovable {
  Immovable() = default;
  Immovable(Immovable&&) = delete;
};

template <class T> constexpr auto make() -> decltype(new T) { return new T; }
constexpr int atCompileTime() {
  int* number = make<int>();
  delete number;
  return [copy = 2] { return copy; }();
}
static_assert(atCompileTime() == 2);

template <class... Values> auto keep(Values... values) {
  return [... kept = values] { return sizeof...(kept); };
}
template <class Pointer> int valueOf(const Pointer& pointer) { return pointer->value; }

int main() {
  struct Local : arc::Object {
    Node* node = MAKE(Node);
  };
  Local* local = new (std::nothrow) Local;
  Node* node = make<Node>();
  std::printf("%d\n", local->node->value + (new Aligned ? 1 : 0));
  // CHECK: 2

  auto inPlace = [node, immovable = Immovable()] { return node->value; };
  std::printf("%d %zu\n", inPlace(), keep(node, 1)());
  // CHECK: 1 2

  __unsafe_unretained Node* unretained = node;
  Packed packed{'a', node};
  std::printf("%d\n", valueOf(unretained) + valueOf(std::make_unique<Wrapper<int>>() ? node : nullptr) +
                          packed.node->value + (*unretained).value);
  // CHECK: 4
  for (Reader reader : std::vector<__unsafe_unretained Node*>{node})
    std::printf("%d\n", reader.value + Reader(unretained).value);
  // CHECK: 2

  { [[maybe_unused]] arc::id own = new OwnAllocator; }
  // CHECK: freed

  __weak Everything* weak;
  {
    Everything* all = new Everything;
    struct Link : Node {
      Everything* owner;
    };
    Link* link = new Link;
    weak = link->owner = all;
    all->mixed.node = all->mixed.other = all->byName.node = all->byTemplate.node = link;
    all->wrapper.wrapped = all->fromMacro.node = all->unnamed.node = link;
    all->nodes.push_back(link);
    all->conditional.hold(link);
  }
  std::FILE* ignored = std::tmpfile();
  std::printf("%zu\n", arc::debug::checkLeaks(ignored));
  // CHECK: 2
  static Everything* rescued = weak;
  (void)rescued;
}
