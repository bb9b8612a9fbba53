// An interface whose classes are in another file, so that no call of it can be seen into.
#pragma once

#include <arc/arc.h>

struct Shape : arc::Object {
  virtual long area() const = 0;
  virtual Shape* scaled(int factor) = 0;
};

Shape* makeBox(int width, int height);
Shape* makeGroup(Shape* first, Shape* second);
