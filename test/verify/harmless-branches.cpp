// Portability code that has nothing to do with managed pointers is left alone.
// RUN: %arc-rewrite %s | FileCheck %s
// CHECK: int count(int node)
#include <arc/arc.h>

struct Node : arc::Object {};
void elsewhere(Node* node) { (void)node; }

#ifdef __clang__
#pragma clang diagnostic ignored "-Wunused"
#define LIKELY(node) (node)
#define UNUSED_MACRO
#else
#include <cstdint>
#include "Inputs/portability.h"
#pragma GCC diagnostic ignored "-Wunused"
#define LIKELY(node) __builtin_expect((node), 1)
#define UNUSED_MACRO new Node
#endif

int count(int node) {
#if __GNUC__ >= 5
  return __builtin_popcount(node ^ (node >> 1));
#endif
  return LIKELY(node);
}

// No compiler takes these.
#ifndef __GNUC__
Node* first;
#endif
#ifdef _WIN32
Node* second;
#elif defined(__clang__)
#endif
#if 0
#ifndef __clang__
Node* third;
#endif
#endif
