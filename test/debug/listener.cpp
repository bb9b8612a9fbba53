// The GoogleTest listener fails the test that leaked, and no other. CMake's Debug configuration is
// all that the build needs.
// RUN: rm -rf %t && cmake --install %build-dir --prefix %t/prefix
// RUN: cmake -S %S/Inputs -B %t/build -G Ninja -DCMAKE_PREFIX_PATH=%t/prefix \
// RUN:   -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_BUILD_TYPE=Debug
// RUN: cmake --build %t/build --target tests
// RUN: not %t/build/tests | FileCheck %s
// RUN: test -f %t/prefix/share/arc/arc-gdb.py
//
// RUN: ninja -C %t/build -t commands never | not grep -e --arc-debug
// RUN: cmake %t/build -DCMAKE_BUILD_TYPE=Release
// RUN: ninja -C %t/build -t commands tests | not grep -e --arc-debug
// RUN: ninja -C %t/build -t commands always | grep -e --arc-debug
#include <arc/arc.h>
#include <arc/gtest.h>

const bool checksLeaks = arc::debug::LeakListener::install();

struct Node : arc::Object {
  Node* next;
};

struct Fixture : testing::Test {
  Node* node = new Node;
};

TEST_F(Fixture, IsClean) { EXPECT_NE(node->next = new Node, nullptr); }
// CHECK: [       OK ] Fixture.IsClean

TEST_F(Fixture, Leaks) {
  node->next = node;
  __autoreleasing Node* pooled = node;
  EXPECT_EQ(pooled, node->next);
}
// CHECK:      listener.cpp:[[@LINE-5]]: Failure
// CHECK:      arc: 1 object leaked
// CHECK:      Node.next -> Node
// CHECK-NEXT:   Node made at {{.*}}listener.cpp:[[@LINE-14]]
// CHECK:      [  FAILED  ] Fixture.Leaks

TEST_F(Fixture, IsNotBlamed) { EXPECT_EQ(node->next, nullptr); }
// CHECK: [       OK ] Fixture.IsNotBlamed
