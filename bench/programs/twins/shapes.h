// An interface whose classes are in another file, so that no call of it can be seen into.
#pragma once

#include "peer.h"

struct Shape : Counted<Shape> {
  virtual ~Shape() = default;
  virtual long area() const = 0;
  /// `self` points to this shape, which saves shared_from_this() and its weak pointer.
  virtual Ptr<Shape> scaled(const Ptr<Shape>& self, int factor) = 0;
};

Ptr<Shape> makeBox(int width, int height);
Ptr<Shape> makeGroup(Ptr<Shape> first, Ptr<Shape> second);
