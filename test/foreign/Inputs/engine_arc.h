#pragma once
#include "engine.h"
#include <arc/counted.h>

ARC_COUNTED(engine::Ref) {
  static void retain(engine::Ref* object) { object->retain(); }
  static void release(engine::Ref* object) { object->release(); }
};
ARC_CONVENTIONS(engine::Ref,
  "borrowed: engine::*",
  "owned: new engine::*::{alloc,new,copy}{,[A-Z]*}",
  "owned consumes(this): engine::*::init{,[A-Z]*}",
  "counts: engine::Ref::retain engine::Ref::release engine::Ref::autorelease",
  "verbatim borrowed: ENGINE_CREATE");
