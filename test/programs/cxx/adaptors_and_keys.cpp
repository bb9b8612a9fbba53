// Container adaptors, node handles, transparent comparators and compound keys hold their objects.
// prints: +a -a +b +c =c -c -b +d found =d -d +e +f 1 -f =e -e
#include "probe.h"

#include <map>
#include <queue>
#include <set>
#include <stack>
#include <utility>
#include <vector>

bool byName(Probe* a, Probe* b) { return *a->name < *b->name; }
struct ByInitial {
  using is_transparent = void;
  bool operator()(const Probe* a, const Probe* b) const { return *a->name < *b->name; }
  bool operator()(const Probe* a, char b) const { return *a->name < b; }
  bool operator()(char a, const Probe* b) const { return a < *b->name; }
};

int main() {
  std::stack<Probe*> stack;
  stack.emplace(new Probe("a"));
  stack.pop();

  std::priority_queue<Probe*, std::vector<Probe*>, decltype(&byName)> queue(byName);
  queue.push(new Probe("b"));
  queue.push(new Probe("c"));
  show(queue.top());
  queue.pop();
  queue.pop();

  std::set<Probe*, ByInitial> set{new Probe("d")};
  say(set.contains('d') ? "found" : "missing");
  show(set.extract(set.begin()).value());

  Probe* e = new Probe("e");
  std::map<std::pair<Probe*, Probe*>, __weak Probe*> edges;
  edges[{e, new Probe("f")}] = e;
  std::printf("%zu ", edges.size());
  Probe* value = edges.begin()->second;
  edges.clear();
  show(value);
}
