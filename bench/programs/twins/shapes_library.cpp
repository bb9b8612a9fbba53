// The classes behind shapes.h.
#include "shapes.h"

namespace {

struct Box : Shape {
  Box(int width, int height) : width(width), height(height) {}
  long area() const override { return long{width} * height; }
  Ptr<Shape> scaled(const Ptr<Shape>& self, int factor) override {
    if (factor == 1)
      return self;
    return make<Box>(width * factor, height);
  }
  int width;
  int height;
};

struct Group : Shape {
  Group(Ptr<Shape> first, Ptr<Shape> second) : first(std::move(first)), second(std::move(second)) {}
  long area() const override { return first->area() + second->area(); }
  Ptr<Shape> scaled(const Ptr<Shape>&, int factor) override {
    return make<Group>(first->scaled(first, factor), second->scaled(second, 1));
  }
  Ptr<Shape> first;
  Ptr<Shape> second;
};

} // namespace

Ptr<Shape> makeBox(int width, int height) { return make<Box>(width, height); }
Ptr<Shape> makeGroup(Ptr<Shape> first, Ptr<Shape> second) {
  return make<Group>(std::move(first), std::move(second));
}
