// An object has no count until its arc::Object has been constructed.
#include "probe.h"

#include <functional>

@class Host;
struct Watches {
  Watches(Host* host) : host(host) {} // refused
  __weak Host* host;
};
struct Elsewhere { Elsewhere(Host*); };
struct Host : Watches, Elsewhere, arc::Object {
  Host() : Watches(this), Elsewhere(nullptr) {}
  Host(int) : Watches(nullptr), Elsewhere(this) {} // refused
};

struct Button : arc::Object { explicit Button(std::function<void()>) {} };
struct Ok : Button {
  Ok() : Button([this] { (void)this; }) {} // refused
};

void enrol(arc::id);
template <class Self> struct Enrolled {
  Enrolled() { enrol(static_cast<Self*>(this)); } // refused
};
struct Member : Enrolled<Member>, arc::Object { Member() {} };

@class Leaf;
template <class Self> struct Knows {
  __weak Self* self = static_cast<Self*>(this); // refused
};
struct Leaf : Knows<Leaf>, arc::Object {};
Leaf* leaf = new Leaf;

struct Shape : virtual arc::Object { void draw() {} };
struct Draws {
  Draws(Shape& shape) { shape.draw(); } // refused
};
struct Circle : Draws, Shape { Circle() : Draws(static_cast<Shape&>(*this)) {} };

arc::id last;
struct Stores { Stores(arc::id object) { last = object; } };  // refused
struct Stored : Stores, arc::Object { Stored() : Stores(this) {} };
struct Chosen : Stores, arc::Object { Chosen(bool choice) : Stores(choice ? this : nullptr) {} };  // refused

struct Scoped {
  Scoped(arc::id self, Scoped* parent) : owner(self), outer(parent->owner) {}
  Scoped(arc::id self) : owner(self) { last = owner; }  // refused
  __unsafe_unretained arc::id owner;
  arc::id outer;
};
struct Inner : Scoped, arc::Object {
  Inner(Inner* parent) : Scoped(this, parent) {}
  Inner() : Scoped(this) {}
};

struct Context { Context(__unsafe_unretained arc::id owner) : owner(owner) {} __unsafe_unretained arc::id owner; };
struct Publishes {
  Publishes(arc::id self) : context(self) { publish(context); }
  void publish(const Context& given) { last = given.owner; }  // refused
  Context context;
};
struct Published : Publishes, arc::Object { Published() : Publishes(this) {} };

struct Announces {
  Announces(arc::id self) : owner(self) { announce(this); }
  static void announce(Announces* base) { last = base->owner; }  // refused
  __unsafe_unretained arc::id owner;
};
struct Announced : Announces, arc::Object { Announced() : Announces(this) {} };

struct Sized { Sized(int) {} };
struct Eager : Sized, arc::Object {
  Eager() : Sized([&] { return last = this, 1; }()) {} // refused
};

struct Refers {
  Refers(Shape& given) : shape(given) { last = &shape; } // refused
  Shape& shape;
};
struct Square : Refers, Shape { Square() : Refers(static_cast<Shape&>(*this)) {} };
