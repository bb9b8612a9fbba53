// All of Clang's errors come in one run, without its warnings or the errors that the dialect allows.
// RUN: not %arc-rewrite %s -- -Wall -Werror 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
#include <arc/arc.h>

int (^counter(int start))() { return ^{ return start; }; }
int warns(int wide) { int unused; char narrow{wide}; }

#ifdef __BLOCKS__
#error "the host compiler has no blocks"
#endif

// CHECK-COUNT-25: errors.cpp:[[@LINE+2]]:{{[0-9]+}}: error: use of undeclared identifier
#define FIVE(x) x##1; x##2; x##3; x##4; x##5;
void many() { FIVE(unknownA) FIVE(unknownB) FIVE(unknownC) FIVE(unknownD) FIVE(unknownE) }

// CHECK: errors.cpp:[[@LINE+1]]:{{[0-9]+}}: error: type 'int' cannot be used prior to '::'
template <class T> void instantiated() { T::member(); }
void instantiate() { instantiated<int>(); }
