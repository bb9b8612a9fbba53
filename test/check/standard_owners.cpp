#include "probe.h"
#include <algorithm>
#include <any>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <thread>
#include <tuple>
#include <variant>
#include <vector>

struct Node : arc::Object {};
template <class T> using Owner = std::unique_ptr<T>;
struct Shared : arc::Object, std::enable_shared_from_this<Shared> {};  // error: owns an object

struct Fields {
  std::vector<Node> list;                       // error: owns an object of managed class 'Node'
  std::map<int, std::vector<Node>> nested;      // error: owns an object
  std::array<Node, 2> fixed;                    // error: owns an object
  std::pair<int, Node> pair;                    // error: owns an object
  std::tuple<int, Node> tuple;                  // error: owns an object
  std::optional<Node> maybe;                    // error: owns an object
  std::variant<int, Node> either;               // error: owns an object
  Owner<Node> unique;                           // error: owns an object
  std::unique_ptr<Node[]> several;              // error: owns an object
  std::weak_ptr<const Node> weak;               // error: owns an object
  std::vector<std::reference_wrapper<Node>> references;
  std::optional<std::tuple<Node&>> tied;
  std::unique_ptr<Node*> slot;
  std::function<void(Node&)> visit;
  std::is_class<Node> trait;
  std::tuple<Node, Probe>* typeList;
};
void take(std::shared_ptr<Node> node);          // error: owns an object
void look(const Node&);

void uses(Node* p, Fields& fields) {
  auto shared = std::make_shared<Node>();       // error: owns an object
  auto unique = std::make_unique<Node>();       // error: owns an object
  std::unique_ptr<Node>{p};                     // error: owns an object
  std::shared_ptr<void> erased(p);              // error: destroys an object
  std::any any = *p;                            // error: owns an object
  auto pair = std::make_pair(1, *p);            // error: owns an object
  std::optional deduced{*p};                    // error: owns an object
  std::thread(look, *p).join();                 // error: owns an object
  std::swap(*p, *p);                            // error: owns an object

  // Each object is reported once, and not wherever it is used.
  fields.list.clear();
  std::reverse(fields.list.begin(), fields.list.end());
  for (Node& node : fields.list) look(node);
  auto other = std::move(unique);
  shared.reset();

  std::any held = p;
  std::thread(look, std::ref(*p)).join();
  auto tied = std::tie(*p);
  auto slot = std::make_shared<Node*>(p);
  std::invoke(look, *p);
  fields.visit(*p);
}

struct Listener { virtual ~Listener() = default; };
struct Both : arc::Object, Listener {};
void throughPlainBase(Both* both, std::unique_ptr<Listener>& owner) {
  std::unique_ptr<Listener> first(both);         // error: 'std::unique_ptr' would destroy
  owner.reset(both);                             // error: 'std::unique_ptr' would destroy
  delete static_cast<Listener*>(both);           // error: 'delete' would destroy
  std::vector<std::unique_ptr<Listener>> all;
  all.emplace_back(both);                        // error: destroys an object
  std::unique_ptr<Listener, void (*)(Listener*)> lent(both, [](Listener*) {});
}
