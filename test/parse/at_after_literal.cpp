// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s
// An `@` form does not become part of the number before it.
#include <arc/arc.h>

// CHECK: at_after_literal.cpp:[[@LINE+1]]:18: error: expected ';'
arc::id first = 5@1;
// CHECK: at_after_literal.cpp:[[@LINE+1]]:18: error: expected expression
arc::id second = .@1;
