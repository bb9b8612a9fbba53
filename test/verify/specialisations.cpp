// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/changes.h"

template <class T, class U> struct Partial {};
template <class T> struct Partial<T, int> {};
// CHECK: specialisations.cpp:[[@LINE+1]]:1: error: {{.*}} different specialisation of 'Partial'
Partial<char, Changed> partial;

template <class T, class U> constexpr int variable = 0;
template <class T> constexpr int variable<T, int> = 1;
// CHECK: specialisations.cpp:[[@LINE+1]]:1: error: {{.*}} different specialisation of 'variable'
int value = variable<char, Changed>;

template <class T> void function(T) {}
template <> void function(int) {}
// CHECK: specialisations.cpp:[[@LINE+1]]:1: error: {{.*}} different overload of 'function'
void call() { function(Changed()); }
