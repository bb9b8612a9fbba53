// The output must call what the source calls.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/changes.h"

#include <utility>

void apart(int);
void apart(long);
void together(int); void together(long);
struct Made {
  Made(int);
  Made(long);
  void operator()(int);
  void operator()(long);
  Made& operator<<(int);
  Made& operator<<(long);
};
void swap(int&, int&);

void calls(Changed value) {
  // CHECK: overloads.cpp:[[@LINE+3]]:3: error: cannot rewrite this: the output would choose a different overload of 'apart'
  // CHECK: overloads.cpp:7:1: note: the source chooses this
  // CHECK: overloads.cpp:8:1: note: the output would choose this
  apart(value);
  // CHECK: overloads.cpp:[[@LINE+1]]:3: error: {{.*}} overload of 'together'
  together(value);
  // CHECK: overloads.cpp:[[@LINE+1]]:3: error: {{.*}} overload of 'Made'
  Made made(value);
  // CHECK: overloads.cpp:[[@LINE+1]]:3: error: {{.*}} overload of 'operator()'
  made(value);
  // CHECK: overloads.cpp:[[@LINE+1]]:3: error: {{.*}} overload of 'operator<<'
  made << value;
  using ::swap, std::swap;
  // CHECK: overloads.cpp:[[@LINE+1]]:3: error: {{.*}} overload of 'swap'
  swap(value, value);
  apart(1); together(1); together(1L);
}
