// Qualified pointers parse in the standard library wherever plain ones do. The last line stops the
// run before the later stages.
// RUN: not %arc-rewrite %s -- -std=c++20 2>&1 | FileCheck %s --implicit-check-not=error:
#include <arc/arc.h>

#include <algorithm>
#include <set>
#include <unordered_set>
#include <vector>

struct Node : arc::Object {};

void use(Node* node, std::vector<__weak Node*> weak, std::vector<__unsafe_unretained Node*> plain) {
  std::ranges::find(weak, node);
  std::ranges::sort(plain);
  std::unordered_set<__unsafe_unretained Node*>().insert(node);
  std::unordered_set<__weak Node*>().insert(node);
  std::set<__weak Node*>().insert(node);
}

// CHECK: library.cpp:[[@LINE+1]]:2: error: parsed
#error parsed
