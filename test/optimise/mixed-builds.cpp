// Files with and without the optimiser link together, whichever copy of an inline function is kept.
// RUN: %arc-cxx -I%probe-dir -c %s -o %t.optimised.o
// RUN: %arc-cxx -I%probe-dir -c %S/Inputs/elsewhere.cpp --arc-no-opt -o %t.literal.o
// RUN: %arc-cxx %t.optimised.o %t.literal.o -o %t && %t | FileCheck %s
// RUN: %arc-cxx %t.literal.o %t.optimised.o -o %t && %t | FileCheck %s
#include "Inputs/shelf.h"

void useElsewhere();

int main() {
  // CHECK-COUNT-2: +a =a =a +spare =spare -spare 1 0 -a
  useElsewhere();
  USE_SHELF;
}
