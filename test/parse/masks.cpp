// Only `@` forms are masked. Strings, raw strings and comments come through as they are.
// RUN: %arc-rewrite %s | FileCheck %s
#include <arc/arc.h>

// CHECK: {{^}}const char* text = "@class @42"; /* @autoreleasepool */
const char* text = "@class @42"; /* @autoreleasepool */
static_assert("@class"[0] == '@' && R"x("@(1))x"[1] == '@');

// CHECK: {{^}}void pool() {
// CHECK-NEXT: autoreleasePoolPush
void pool() {
  @autoreleasepool {}
}
