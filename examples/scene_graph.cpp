// A scene graph. Children are strong; parents, observers, the selection and the index of names are
// weak, so removing a branch frees it and nothing is left pointing at it.
#include <arc/arc.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace {

/// The base of every class here, so that the program can tell what is alive.
struct Counted : arc::Object {
  static inline int alive = 0;
  Counted() { ++alive; }
  ~Counted() override { --alive; }
};

struct Point {
  int x = 0;
  int y = 0;
};
Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
std::ostream& operator<<(std::ostream& out, Point p) { return out << p.x << ',' << p.y; }

struct Material : Counted {
  explicit Material(std::string colour) : colour(std::move(colour)) {}
  const std::string colour;
};

/// Shares each material for as long as some shape uses it.
class Palette {
public:
  Material* get(const std::string& colour) {
    auto& known = materials_[colour];
    if (Material* material = known)
      return material;
    auto* material = new Material(colour);
    known = material;
    return material;
  }

  auto inUse() const {
    return std::count_if(materials_.begin(), materials_.end(),
                         [](const auto& entry) { return entry.second != nullptr; });
  }

private:
  std::map<std::string, __weak Material*> materials_;
};

class Node;

struct Observer : Counted {
  virtual void added(Node* node) = 0;
  virtual void removed(Node* node) = 0;
};

class Node : public Counted {
public:
  explicit Node(std::string name, Point offset = {}) : name_(std::move(name)), offset_(offset) {}

  const std::string& name() const { return name_; }
  Node* parent() const { return parent_; }
  const std::vector<Node*>& children() const { return children_; }
  Point position() const { return parent_ ? parent_->position() + offset_ : offset_; }
  std::string path() const { return parent_ ? parent_->path() + "/" + name_ : name_; }

  template <class T, class... Arguments> T* create(Arguments&&... arguments) {
    T* child = new T(std::forward<Arguments>(arguments)...);
    add(child);
    return child;
  }

  void add(Node* child) {
    for (Node* above = this; above; above = above->parent())
      if (above == child)
        throw std::invalid_argument(child->name() + " cannot contain itself");
    child->detach();
    child->parent_ = this;
    children_.push_back(child);
    notify(&Observer::added, child);
  }

  /// The parent may hold the only reference, but `this` lives until the call returns.
  void detach() {
    Node* from = parent_;
    if (!from)
      return;
    auto& siblings = from->children_;
    siblings.erase(std::find(siblings.begin(), siblings.end(), this));
    parent_ = nullptr;
    from->notify(&Observer::removed, this);
  }

  void observe(Observer* observer) { observers_.push_back(observer); }

  void sortChildren() {
    std::sort(children_.begin(), children_.end(),
              [](const Node* a, const Node* b) { return a->name() < b->name(); });
  }

  void walk(const std::function<void(Node*, int)>& visit, int depth = 0) {
    visit(this, depth);
    for (Node* child : children_)
      child->walk(visit, depth + 1);
  }

  /// Breadth first.
  template <class T> std::vector<T*> findAll() {
    std::vector<T*> found;
    for (std::deque<Node*> waiting{this}; !waiting.empty(); waiting.pop_front()) {
      Node* node = waiting.front();
      if (auto* match = dynamic_cast<T*>(node))
        found.push_back(match);
      waiting.insert(waiting.end(), node->children_.begin(), node->children_.end());
    }
    return found;
  }

  Node* duplicate(const std::string& suffix) const {
    Node* twin = cloneAs(name_ + suffix);
    twin->offset_ = offset_;
    for (const auto& child : children_)
      twin->add(child->duplicate(suffix));
    return twin;
  }

  virtual std::string details() const { return "group"; }

private:
  virtual Node* cloneAs(const std::string& name) const { return new Node(name); }

  void notify(void (Observer::*event)(Node*), Node* subject) {
    observers_.erase(std::remove(observers_.begin(), observers_.end(), nullptr), observers_.end());
    for (Observer* observer : observers_)
      (observer->*event)(subject);
    parent_->notify(event, subject); // Skipped at the root, where the weak parent is nil.
  }

  std::string name_;
  Point offset_;
  __weak Node* parent_;
  std::vector<Node*> children_;
  std::vector<__weak Observer*> observers_;
};

class Shape : public Node {
public:
  Shape(std::string name, Point offset, int area, Material* material)
      : Node(std::move(name), offset), area_(area), material_(material) {}

  int area() const { return area_; }
  std::string details() const override { return material_->colour + " shape"; }

private:
  Shape* cloneAs(const std::string& name) const override {
    return new Shape(name, {}, area_, material_);
  }

  int area_;
  Material* material_;
};

struct Camera : Node {
  using Node::Node;
  std::string details() const override { return "camera on " + (target ? target->name() : "nil"); }

  __weak Node* target;
};

struct Logger : Observer {
  void added(Node* node) override { std::cout << "added " << node->path() << '\n'; }
  void removed(Node* node) override { std::cout << "removed " << node->name() << '\n'; }
};

class NameIndex : public Observer {
public:
  Node* find(const std::string& name) const {
    const auto found = nodes_.find(name);
    return found == nodes_.end() ? nullptr : found->second;
  }

  void added(Node* node) override {
    node->walk([this](Node* each, int) { nodes_.insert_or_assign(each->name(), each); });
  }
  void removed(Node*) override {} // An entry becomes nil when its node dies.

private:
  std::unordered_map<std::string, __weak Node*> nodes_;
};

/// Keeps what was deleted alive, until it is restored or forgotten.
class History {
public:
  void remove(Node* node) {
    steps_.emplace_back(node, node->parent());
    node->detach();
  }

  std::optional<Node*> undo() {
    if (steps_.empty())
      return std::nullopt;
    auto [node, parent] = steps_.back();
    steps_.pop_back();
    parent->add(node);
    return node;
  }

  void forget() { steps_.clear(); }

private:
  std::vector<std::pair<Node*, __weak Node*>> steps_;
};

void print(Node* root) {
  root->walk([](Node* node, int depth) {
    std::cout << std::string(2 * depth, ' ') << node->name() << " at " << node->position() << ": "
              << node->details() << '\n';
  });
}

int totalArea(Node* root) {
  const auto shapes = root->findAll<Shape>();
  return std::accumulate(shapes.begin(), shapes.end(), 0,
                         [](int sum, Shape* shape) { return sum + shape->area(); });
}

void furnish(Node* world, Palette& palette) {
  Node* house = world->create<Node>("house", Point{10, 0});
  house->create<Shape>("wall", Point{0, 0}, 40, palette.get("white"));
  house->create<Shape>("roof", Point{0, 5}, 25, palette.get("red"));
  Node* tree = world->create<Shape>("tree", Point{3, 0}, 12, palette.get("green"));
  world->create<Camera>("camera", Point{0, 2})->target = tree;
}

void edit() {
  Palette palette;
  History history;
  auto* world = new Node("world");
  auto* index = new NameIndex;
  Observer* logger = new Logger;
  world->observe(index);
  world->observe(logger);

  furnish(world, palette);
  world->add(index->find("house")->duplicate("2"));
  index->find("house2")->add(index->find("tree"));
  try {
    index->find("roof")->add(index->find("house"));
  } catch (const std::invalid_argument& error) {
    std::cout << error.what() << '\n';
  }
  logger = nullptr; // That is all it takes to unsubscribe.
  world->sortChildren();
  print(world);
  std::cout << "area " << totalArea(world) << ", materials " << palette.inUse() << '\n';

  history.remove(index->find("house"));
  if (const auto restored = history.undo())
    std::cout << "restored " << (*restored)->path() << '\n';
  history.remove(index->find("house2"));
  history.forget();
  print(world);
  std::cout << "area " << totalArea(world) << ", materials " << palette.inUse() << '\n';
}

} // namespace

int main() {
  edit();
  std::cout << "objects alive: " << Counted::alive << '\n';
  return Counted::alive != 0;
}
