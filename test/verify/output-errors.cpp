// An error in the output is refused once for each line, against the user's own text.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/changes.h"

#include <algorithm>

void take(int*);

void direct(Changed value) {
  // CHECK: output-errors.cpp:[[@LINE+2]]:3: error: cannot rewrite this: no matching function for call to 'take'
  // CHECK-NEXT: {{^ *[0-9]+}} | take(&value); take(&value);
  take(&value); take(&value);
}

void insideTheLibrary(Changed* values, int** out) {
  // CHECK: output-errors.cpp:[[@LINE+1]]:3: error: cannot rewrite this: {{.*}}'long *
  std::copy(&values, &values + 1, out);
}

// CHECK: generated.y:700:1: error: cannot rewrite this: no matching function
#line 700 "generated.y"
void elsewhere(Changed value) { take(&value); }
