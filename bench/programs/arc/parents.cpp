// A scene graph whose nodes find their place through weak parents.
#include "../harness.h"

#include <arc/arc.h>

#include <vector>

struct View : arc::Object {
  explicit View(int offset) : offset(offset) {}

  void add(View* child) {
    child->parent = this;
    children.push_back(child);
  }

  int position() const {
    int sum = offset;
    for (View* above = parent; above; above = above->parent)
      sum += above->offset;
    return sum;
  }

  int offset;
  __weak View* parent;
  std::vector<View*> children;
};

static bench::Checksum layOut(View* view) {
  bench::Checksum sum = view->position();
  for (View* child : view->children)
    sum += layOut(child);
  return sum;
}

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<View*> views{new View(0)};
  for (int i = 1; i < size; ++i) {
    View* view = new View(random.below(100));
    views[(i - 1) / 4]->add(view);
    views.push_back(view);
  }
  return layOut(views[0]) + layOut(views[1]);
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
