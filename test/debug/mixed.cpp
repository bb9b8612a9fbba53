// Ordinary files link with instrumented ones, and a program of ordinary files has no reports.
// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{cxx} = env ARC_CXX=clang++-22 %arc-cxx -Wno-arc-retain-cycle -fPIC
// RUN: %{cxx} -c -DNO_MAIN %S/Inputs/ordinary.cpp
// RUN: %{cxx} -c --arc-debug -fno-rtti -fno-exceptions -fvisibility=hidden %s
//
// The linker needs no flag, and may take inline functions from either file.
// RUN: %{cxx} ordinary.o mixed.o -o program
// RUN: not env ARC_DEBUG=leaks,zombies ./program 2>&1 | FileCheck %s
// RUN: %{cxx} -shared ordinary.o -o libordinary.so
// RUN: %{cxx} mixed.o libordinary.so -Wl,-rpath=%t -o dynamic
// RUN: not env ARC_DEBUG=leaks,zombies ./dynamic 2>&1 | FileCheck %s
// CHECK-NOT: arc:
// CHECK:     arc: 2 objects leaked
// CHECK:     Node.children[0] -> Node.children[0] -> Node
//
// RUN: %{cxx} %S/Inputs/ordinary.cpp -o ordinary
// RUN: env ARC_DEBUG=leaks ./ordinary 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: arc: ARC_DEBUG=leaks needs a program built with --arc-debug
// RUN: ./ordinary 2>&1 | count 0
// RUN: nm -C program | grep findLeaks
// RUN: nm -C ordinary | not grep -E 'findLeaks|startDebugging|arc::detail::watch\('
//
// The cache keeps the two outputs apart.
// RUN: %arc-rewrite %S/Inputs/ordinary.cpp -- -w | not grep ARC_FIELD
// RUN: %arc-rewrite --debug %S/Inputs/ordinary.cpp -- -w | grep 'ARC_FIELD(children)'
#include "Inputs/shared.h"

int main() {
  Node* kept = new Node;
  keep(kept);

  Cell<Node>* cell = new Cell<Node>;
  cell->value = newOrdinaryNode();
  cell->value->children.push_back(kept);

  Node* first = new Node;
  adopt(first, new Node);
  adopt(first->children[0], first);
}
