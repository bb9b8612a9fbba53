// A branch that only the host compiler may take is refused if it could involve managed pointers.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/portability.h"

#include <arc/arc.h>

struct Node : arc::Object {
  Node* next;
  void touch() {
#ifndef __clang__
    // CHECK: host-branches.cpp:[[@LINE+2]]:15: error: 'this' may involve managed pointers, in a branch that the host compiler may take
    // CHECK: host-branches.cpp:[[@LINE-2]]:1: note: this condition depends on which compiler reads it
    auto me = this;
#endif
  }
};
Node* make();
#define MAKE() make()

void branches(Node* parameter) {
#if __GNUC__ >= 5
  // CHECK: host-branches.cpp:[[@LINE+1]]:3: error: 'parameter' may
  parameter = nullptr;
#endif

#if MODERN_COMPILER
#elif 1
#if 0
#else
  // CHECK: host-branches.cpp:[[@LINE+1]]:3: error: 'MAKE' may
  MAKE();
#endif
#endif

#ifdef __SANITIZE_ADDRESS__
  // CHECK: host-branches.cpp:[[@LINE+1]]:3: error: '@' may
  @autoreleasepool {}
#endif
}

#if __has_builtin(__builtin_assume)
#define FOLLOW(node) (node)
#else
// CHECK: host-branches.cpp:[[@LINE+1]]:30: error: 'next' may
#define FOLLOW(node) (node)->next
#endif
int followed = FOLLOW(1);

#if !defined(__clang__)
// CHECK: host-branches.cpp:[[@LINE+1]]:10: error: '"Inputs/host-only.h"' may
#include "Inputs/host-only.h"
#endif
