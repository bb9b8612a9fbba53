// A field that no code of the program can change holds its object as a const one does.
// RUN: %optimised
#include <arc/arc.h>

#include <cstddef>
#include <utility>

struct Shape : arc::Object {
  virtual void draw() {}
};
void unseen(Shape*&);

namespace {

// CHECK-LABEL: struct Frame
struct Frame : Shape {
  explicit Frame(Shape* inner) : inner(inner) {}
  // CHECK: void draw() override { inner->draw(); }
  void draw() override { inner->draw(); }
  Shape* content() { return inner; }
  // CHECK: void redraw() { content()->draw(); }
  void redraw() { content()->draw(); }
  // CHECK: arc::loadWeakRetained(weak)
  void drawWeak() { weak->draw(); }
  // CHECK: arc::retain(atomic)
  void drawAtomic() { atomic->draw(); }
  Shape* inner;
  __weak Shape* weak;
  @property Shape* atomic;
};

// CHECK-LABEL: struct Changed
struct Changed : Shape {
  void draw() override {
    // CHECK: arc::retain(stored))->draw();
    stored->draw();
    // CHECK: arc::retain(moved))->draw();
    moved->draw();
    // CHECK: arc::retain(lent))->draw();
    lent->draw();
    // CHECK: arc::retain(named))->draw();
    named->draw();
    // CHECK: arc::retain(inTemplate))->draw();
    inTemplate->draw();
    // CHECK: arc::retain(inOneInstance))->draw();
    inOneInstance->draw();
    // CHECK: arc::retain(measured))->draw();
    measured->draw();
  }
  Shape *stored, *moved, *lent, *named, *inTemplate, *inOneInstance, *measured;
};

// CHECK-LABEL: struct Assigned
struct Assigned : Shape {
  // CHECK: arc::retain(inner))->draw();
  void draw() override { inner->draw(); }
  Shape* inner;
};

// CHECK-LABEL: struct MovedFrom
struct MovedFrom : Shape {
  // CHECK: arc::retain(inner))->draw();
  void draw() override { inner->draw(); }
  Shape* inner;
};

} // namespace

// CHECK-LABEL: class Exposed
class Exposed : public Shape {
  // Another file can assign one whole object to another.
  // CHECK: arc::retain(inner))->draw();
  void draw() override { inner->draw(); }
  Shape* inner;
};

static Changed& global = *new Changed;
template <class T> void clear() {
  T slot = global.inOneInstance;
  slot = nullptr;
}

#pragma GCC diagnostic ignored "-Winvalid-offsetof"
const std::size_t offset = offsetof(Changed, measured);

void change() {
  clear<Shape*>(), clear<Shape*&>();
  Changed* changed = new Changed;
  changed->stored = new Frame(nullptr);
  Shape* taken = std::move(changed->moved);
  unseen(changed->lent);
  changed->*(&Changed::named) = taken;
  [](auto* any) { any->inTemplate = nullptr; }(changed);

  Assigned* assigned = new Assigned;
  *assigned = *new Assigned;
  taken = new MovedFrom(std::move(*new MovedFrom));
}
