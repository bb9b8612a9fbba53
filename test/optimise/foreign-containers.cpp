// A library's container has plain pointers, and holds nothing, however its type is named.
// RUN: %arc-rewrite %s -- -I%S/../generated/Inputs | grep -v '^ *//' | FileCheck %s
#include "library.h"

#include <arc/counted.h>

ARC_COUNTED(lib::Ref) {
  static void retain(lib::Ref* object) { ++object->count; }
  static void release(lib::Ref* object) { --object->count; }
};
using Own = std::vector<lib::Ref*>;
struct Box : arc::Object {
  const lib::List theirs;
  const Own ours;
};
void unseen();

// CHECK-LABEL: void plain(
// CHECK-COUNT-4: = arc::retain(
void plain(Box* box, lib::Group* group) {
  lib::List named(1);
  auto deduced = box->theirs;
  lib::Ref* first = named[0];
  lib::Ref* second = deduced[0];
  lib::Ref* third = box->theirs[0];
  lib::Ref* fourth = group->members[0];
  unseen();
}

// CHECK-LABEL: void owning(
// CHECK-NOT: retain
void owning(Box* box) {
  Own named(1);
  lib::Ref* first = named[0];
  lib::Ref* second = box->ours[0];
  unseen();
}
