// Each literal has its type, and Clang's errors show the user's text and not the masks.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include <arc/arc.h>

#include <type_traits>

@class Later;
ARC_CLASS(Other);
class Later;
struct Model : arc::Object {
  @property Later* bare;
  @property (weak, nonatomic) Other* listed;
  ARC_PROPERTY(copy) Other* plain;
};

template <class T, class... Us> std::enable_if_t<(std::is_same_v<T*, Us> && ...)> expect(Us...);

void literals(int i) {
  expect<arc::Number>(@42, @-1, @+1, @4.5, @.5f, @42u, @0x1'000, @true, @false, @'c', @(i + 1));
  expect<arc::String>(@"", @"a" "b", ARC_STRING("c"), @R"(two
lines)");
  // CHECK: at-form-types.cpp:[[@LINE+2]]:36: error: use of undeclared identifier 'missing'
  // CHECK-NEXT: {{^ *[0-9]+}} | @autoreleasepool { @"text"; @42; missing; }
  @autoreleasepool { @"text"; @42; missing; }
}
