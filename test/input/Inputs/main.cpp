// Every form of the dialect, beside text that only looks like one. REMARK
#include "shape.h"

#include <cstdio>

struct Canvas : arc::Object {};

void fill(Shape** result) { *result = makeShape(); }

int main() {
  Shape* shape; // __strong ^(int) @"REMARK"
  POOLED(fill(&shape));
  shape->name = TITLE;
  __block int total = '@' ^ '^';
  __weak Shape* seen = shape;
  shape->onDraw = ^(int count) {
    total += count + seen->name->length();
  };
  @autoreleasepool {
    arc::Number* numbers[] = {@42, @-1, @true, @(total)};
    for (arc::Number* number : numbers)
      shape->onDraw(number->intValue());
  }
  void* lent = (__bridge void*)shape;
  std::printf("%d %s %s\n", lent ? total : 0, quoted, raw);
  std::printf("%s:%d\n", __FILE__, __LINE__);
} // REMARK
