// Inlined, since it has slots. REMARK
#pragma once
#include <arc/arc.h>

#define POOLED(statement) @autoreleasepool { statement; }
#define TITLE @"title"

@class Canvas;

struct Shape : arc::Object {
  @property (copy, nonatomic) arc::String* name;
  @property Shape* next;
  __weak Canvas* canvas; /* __weak @class ^{ REMARK */
  void (^onDraw)(int);
};

inline const char* const quoted = "@class __weak ^{ @\"x\" } /* @42 */";
inline const char* const raw = R"x(@autoreleasepool { __block )" @1 ^{})x";
inline Shape* makeShape() { return new Shape; } // @autoreleasepool REMARK
