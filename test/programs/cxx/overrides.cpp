// Covariant returns, casts, overloads and pointers to members.
#include "probe.h"
struct Shape : Probe {
  using Probe::Probe;
  virtual Shape* copy() const { return new Shape("shape-copy"); }
  virtual Shape* twin() const { return new Shape("shape-twin"); }
};
struct Circle : Shape {
  using Shape::Shape;
  Circle* copy() const override { return new Circle("copy"); }
  Circle* twin() const override { return new Circle("twin"); }
};
static void kind(Shape*) { say("shape"); }
static void kind(Circle*) { say("circle"); }
[[maybe_unused]] static void kind(bool) { say("bool"); }
int main() {
  const Shape* shape = new Circle("c");
  show(shape->copy());
  show(shape->twin());
  Shape* (Shape::*method)() const = &Shape::twin;
  show((shape->*method)());
  Shape* open = const_cast<Shape*>(shape);
  kind(open);
  kind(static_cast<Circle*>(open));
  Probe* Probe::*field = &Probe::next;
  open->*field = new Probe("field");
  say("end");
}
// prints: +c +copy =copy -copy +twin =twin -twin +twin =twin -twin shape circle +field end -c -field
