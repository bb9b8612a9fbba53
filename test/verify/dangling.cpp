// A template that is not rewritten may not keep the plain pointer of an owning temporary.
// RUN: not %arc-rewrite %s 2>&1 | FileCheck %s --implicit-check-not=error:
#include "Inputs/keeper.h"

#include <arc/arc.h>

struct Node : arc::Object {};

bool harmless() { return onlyTest<Node>(); }
// CHECK: dangling.cpp:[[@LINE+2]]:1: error: cannot rewrite this: a library template would keep a plain pointer
// CHECK: keeper.h:{{.*}} note: in 'inner'
bool dangles() { return keep<Node>(); }
