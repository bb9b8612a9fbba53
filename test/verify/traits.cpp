// RUN: not %arc-rewrite %s -- -std=c++20 2>&1 | FileCheck %s --implicit-check-not=error:
#include <arc/arc.h>

#include <concepts>
#include <functional>
#include <type_traits>

struct Node : arc::Object {};
struct Value { Value(Node*); };
void use(Value);

// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
bool callable = std::is_invocable_v<decltype(use), Node*>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give another answer
template <class T> bool accepts(T) { return std::is_invocable<decltype(use), T>::value; }
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'convertible_to' would give another answer
template <class T> bool converts(T) { return std::convertible_to<T, Value>; }
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give another answer
bool converted = std::is_invocable<decltype(use), Node*>{};
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give another answer
bool called = std::is_invocable<decltype(use), Node*>{}();

template <class T> struct Result { Result(T); };
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_convertible_v' would give another answer
bool twoSteps = std::is_convertible_v<Node*, Result<arc::id>>;

using Use = decltype(use);
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give another answer
bool member = std::is_invocable<Use, Node*>::type{};
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give another answer
template <class T> struct Derived : std::is_invocable<Use, T> {};
bool inherited = Derived<Node*>::value;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
int three = std::is_invocable_v<Use, Node*> + std::is_invocable_v<Use, int> + std::is_invocable_v<Use, Value>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'requires' would give another answer
template <class T> bool usable = requires { use(std::declval<T>()); };
bool required = usable<Node*>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'noexcept' would give another answer
bool quiet = noexcept(std::less<Node*>()(nullptr, nullptr));
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'risky' would be noexcept
template <class T> void risky(T) noexcept(!std::is_invocable_v<Use, T>) {}
struct Overloaded { char operator()(Node*); template <class T> long operator()(T); };
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'invoke_result_t' would give another answer
std::invoke_result_t<Overloaded, Node*> result;

// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'invoke_result' would give another answer
template <class F, class A> struct ResultOf : std::invoke_result<F, A> {};
ResultOf<Overloaded, Node*>::type inheritedResult;
template <class Plain, class Other> struct Gives { Plain operator()(Node*); template <class T> Other operator()(T); };
namespace first { struct Tag {}; }
namespace second { struct Tag {}; }
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'invoke_result_t' would give another answer
using Scope = std::invoke_result_t<Gives<first::Tag, second::Tag>, Node*>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'invoke_result_t' would give another answer
using Extent = std::invoke_result_t<Gives<char (&)[1], char (&)[2]>, Node*>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'invoke_result_t' would give another answer
using Reference = std::invoke_result_t<Gives<int&, int>, Node*>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'conjunction_v' would give another answer
bool both = std::conjunction_v<std::is_invocable<Use, Node*>, std::is_trivially_copyable<int>>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
bool undecided = std::is_class_v<int> || (std::is_invocable_v<Use, Node*> && !std::is_void_v<int>);

// An operand does not matter if the other decides.
template <class T> concept Smart = requires { typename T::element_type; };
template <class T> constexpr bool pointerLike = (std::is_pointer_v<T> || Smart<T>) && (Smart<T> || std::is_pointer_v<T>);
static_assert(pointerLike<Node*> && (Smart<Node*> || sizeof(Node*) > 0));

// An adapter in a result stands for what it calls.
struct Owner : arc::Object { Node* node(); };
template <class F> std::invoke_result_t<F> run(F f) { return f(); }
auto bound = run([] { return std::bind_front(&Owner::node, new Owner); });
auto getter = run([] { return std::mem_fn(&Owner::node); });

using Block = int (^)(Node*);
std::invoke_result_t<std::function<Block()>> sameBlock;
std::invoke_result_t<std::function<Node*(Node*)>, Node*> sameNode;

template <class T> struct Relocatable : std::is_trivially_copyable<T> {};
template <class T> bool before(T a, T b) noexcept(noexcept(std::less<T>()(a, b))) { return a < b; }
template <class T> bool harmless(T value) {
  if (before(value, value) || Relocatable<T>::value)
    return false;
  if constexpr (std::convertible_to<T, Value> && sizeof(T) == 1)
    return false;
  if (typename std::is_trivially_destructible<T>::type{})
    return false;
  return std::is_trivially_copyable_v<T> || std::is_constructible_v<Value, T>;
}

bool ask(Node* node) {
  risky(node);
  return accepts(node) && accepts(1) && converts(node) && harmless(node);
}
