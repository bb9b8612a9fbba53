// RUN: not %arc-rewrite %s -- -std=c++20 2>&1 | FileCheck %s --implicit-check-not=error:
#include <arc/arc.h>

#include <concepts>
#include <type_traits>

struct Node : arc::Object {};
struct Value { Value(Node*); };
void use(Value);

// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give the other answer
bool callable = std::is_invocable_v<decltype(use), Node*>;
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give the other answer
template <class T> bool accepts(T) { return std::is_invocable<decltype(use), T>::value; }
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'convertible_to' would give the other answer
template <class T> bool converts(T) { return std::convertible_to<T, Value>; }
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give the other answer
bool converted = std::is_invocable<decltype(use), Node*>{};
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give the other answer
bool called = std::is_invocable<decltype(use), Node*>{}();

template <class T> struct Result { Result(T); };
// CHECK: traits.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_convertible_v' would give the other answer
bool twoSteps = std::is_convertible_v<Node*, Result<arc::id>>;

template <class T> bool harmless(T) {
  if constexpr (std::convertible_to<T, Value> && sizeof(T) == 1)
    return false;
  if (typename std::is_trivially_destructible<T>::type{})
    return false;
  return std::is_trivially_copyable_v<T> || std::is_constructible_v<Value, T>;
}

bool ask(Node* node) { return accepts(node) && accepts(1) && converts(node) && harmless(node); }
