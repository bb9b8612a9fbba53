// A scene graph whose nodes find their place through weak parents.
#include "../harness.h"

#include <memory>
#include <vector>

struct View : std::enable_shared_from_this<View> {
  explicit View(int offset) : offset(offset) {}

  void add(std::shared_ptr<View> child) {
    child->parent = weak_from_this();
    children.push_back(std::move(child));
  }

  int position() const {
    int sum = offset;
    for (auto above = parent.lock(); above; above = above->parent.lock())
      sum += above->offset;
    return sum;
  }

  int offset;
  std::weak_ptr<View> parent;
  std::vector<std::shared_ptr<View>> children;
};

static bench::Checksum layOut(const View& view) {
  bench::Checksum sum = view.position();
  for (const auto& child : view.children)
    sum += layOut(*child);
  return sum;
}

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<std::shared_ptr<View>> views{std::make_shared<View>(0)};
  for (int i = 1; i < size; ++i) {
    auto view = std::make_shared<View>(random.below(100));
    views[(i - 1) / 4]->add(view);
    views.push_back(std::move(view));
  }
  return layOut(*views[0]) + layOut(*views[1]);
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
