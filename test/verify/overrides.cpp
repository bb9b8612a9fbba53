// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/changes.h"

struct Base {
  virtual void lost(int);
  virtual void gained(long);
  virtual void kept(Changed);
};

struct Derived : Base {
  // CHECK: overrides.cpp:[[@LINE+1]]:3: error: {{.*}} 'lost' would not override the same functions
  void lost(Changed);
  // CHECK: overrides.cpp:[[@LINE+1]]:3: error: {{.*}} 'gained' would not override the same functions
  void gained(Changed);
  void kept(Changed);
};
