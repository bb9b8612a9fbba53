// The classes behind shapes.h.
#include "shapes.h"

namespace {

struct Box : Shape {
  Box(int width, int height) : width(width), height(height) {}
  long area() const override { return long{width} * height; }
  Shape* scaled(int factor) override { return factor == 1 ? this : new Box(width * factor, height); }
  int width;
  int height;
};

struct Group : Shape {
  Group(Shape* first, Shape* second) : first(first), second(second) {}
  long area() const override { return first->area() + second->area(); }
  Shape* scaled(int factor) override { return new Group(first->scaled(factor), second->scaled(1)); }
  Shape* first;
  Shape* second;
};

} // namespace

Shape* makeBox(int width, int height) { return new Box(width, height); }
Shape* makeGroup(Shape* first, Shape* second) { return new Group(first, second); }
