// Each instantiation is held to its own choices, even when another one makes the opposite choice.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/changes.h"

#include <type_traits>

void pick(int);
void pick(long);
struct First { Changed value; };
struct Second { int value; };
struct Third { long value; };

template <class T> void use(T holder) {
  // CHECK: instantiations.cpp:[[@LINE+1]]:3: error: {{.*}} overload of 'pick'
  pick(holder.value);
  // CHECK: instantiations.cpp:[[@LINE+1]]:3: error: {{.*}} the other branch of this 'if constexpr'
  if constexpr (std::is_same_v<decltype(holder.value), int>)
    return;
}

void all() { use(First()); use(Second()); use(Third()); }
