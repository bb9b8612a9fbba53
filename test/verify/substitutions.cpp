// Choices in the parts of a template that its instantiations do not keep.
// RUN: not %arc-rewrite %s -- -std=c++20 2>&1 | FileCheck %s --implicit-check-not=error:
#include <arc/arc.h>

#include <type_traits>

struct Node : arc::Object {};
struct Value { Value(Node*); };
using Use = void(Value);
using std::conditional_t, std::is_invocable_v;

// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
template <class T> using Pick = conditional_t<is_invocable_v<Use, T>, char, long>;
template <class T> using Outer = Pick<T>;
template <template <class> class Alias> int through = sizeof(Alias<Node*>);
int alias = through<Outer> + sizeof(Pick<int>) + sizeof(Pick<Value>);

// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable' would give another answer
template <class T> using Answer = typename std::is_invocable<Use, T>::type;
// CHECK: substitutions.cpp:[[@LINE+1]]:1: note: for this use
bool answer = Answer<Node*>();

char size(Value);
long size(...);
// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} different overload of 'size'
template <class T> using Size = decltype(size(std::declval<T>()));
Size<Node*> overload;

// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
template <class T, bool B = is_invocable_v<Use, T>> struct Class { bool answer = B; };
// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
template <class T, bool B = is_invocable_v<Use, T>> bool function() { return B; }
// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
template <class T, class R = conditional_t<is_invocable_v<Use, T>, char, long>> R variable;
// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
template <class T, bool B = is_invocable_v<Use, T>> using Alias = std::bool_constant<B>;
// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
template <class T, conditional_t<is_invocable_v<Use, T>, char, long> N> int width = sizeof(N);
int defaults = Class<Node*>().answer + function<Node*>() + variable<Node*> + Alias<Node*>() + width<Node*, 1>;

// CHECK: substitutions.cpp:[[@LINE+1]]:1: error: {{.*}} 'is_invocable_v' would give another answer
template <class T, bool B = is_invocable_v<Use, T>> struct SpelledFirst {};
SpelledFirst<Node*, true> inFull;
SpelledFirst<Node*> inShort;

// A default that is not used asks nothing, and need not even be valid.
template <class T, bool B = is_invocable_v<Use, T>> struct Spelled {};
Spelled<Node*, true> spelled;
template <class T, bool B = is_invocable_v<Use, T>> int told() { return B; }
int toldOtherwise = told<Node*, false>();
template <class T> struct Pointee { using type = void; };
template <class T> struct Pointee<T*> { using type = T; };
template <class P, class To = typename Pointee<P>::type> To* either(P first, To* second) { return first ? first : second; }
Node* chosen(Node* node) { return either(node, node); }
template <class T> struct Strict { static_assert(sizeof(T) == 1); using type = T; };
template <class T, class U = typename Strict<T>::type> int deduced(T, U) { return 0; }
int unused = deduced(1L, 2);

// A slot may say that it is not trivial.
template <class T> using Passed = conditional_t<std::is_trivially_copyable_v<T>, T, const T&>;
void pass(Passed<Node*>);
