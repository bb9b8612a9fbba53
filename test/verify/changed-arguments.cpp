// An instantiation whose own arguments change is still compared.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/changes.h"

void pick(int);
void pick(long);

template <class T> void forward(T value) {
  // CHECK: changed-arguments.cpp:[[@LINE+1]]:3: error: {{.*}} overload of 'pick'
  pick(value);
}

void call(Changed value) { forward(value); }
