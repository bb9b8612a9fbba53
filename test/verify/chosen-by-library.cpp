// A choice between the user's functions counts even when a library template makes it.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/changes.h"

#include <functional>

struct Visitor {
  // CHECK: chosen-by-library.cpp:[[@LINE+1]]:3: error: {{.*}} the source uses this 'operator()', but the output would choose another
  void operator()(int) {}
  template <class T> void operator()(T) {}
};

void visit(Changed value) { std::invoke(Visitor(), value); }
