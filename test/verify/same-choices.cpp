// A change of type that leaves every choice as it was is no difference.
// RUN: %arc-rewrite %s -- -std=c++20 | FileCheck %s
// CHECK: void calls(Changed value)
#include "Inputs/changes.h"

#include <algorithm>
#include <vector>

void only(long);
void pair(double, char); void pair(long, const char*);
template <class T> struct Box { T get() const { return {}; } };
template <class T> struct Box<T*> {};
template <> struct Box<char> { template <class U> void set(U) {} };
struct Base { explicit Base(long); virtual void run(Changed); bool operator==(const Base&) const = default; };
struct Derived : Base { using Base::Base; void run(Changed) override; };

void calls(Changed value) {
  only(Box<Changed>().get());
  pair(value, "");
  Box<Changed*> pointer;
  Box<char>().set(value);
  Derived derived(value);
  (void)(derived != derived);
  std::vector<Changed> values;
  std::sort(values.begin(), values.end(), [](auto a, auto b) { return a < b; });
}
