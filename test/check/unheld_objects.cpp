// flags: -Werror=arc-unheld-object
#include "probe.h"
#include <vector>

struct Watcher {
  Watcher() : first(new Probe("a")) {}           // error: this new object dies
  __weak Probe* first;
  __weak Probe* second = new Probe("b");         // error: this new object dies
  @property (assign) Probe* third;
};

void stores(Probe* p, Watcher& watcher, std::vector<__weak Probe*>& list) {
  __weak Probe* weak = new Probe("c");           // error: [-Werror,-Warc-unheld-object]
  __unsafe_unretained arc::id plain{new Probe("d")};  // error: '__unsafe_unretained' does not hold
  p->peer = (new Probe("e"));                    // error: this new object dies
  watcher.third = new Probe("f");                // error: this new object dies
  list.push_back(new Probe("g"));                // error: this new object dies
  void (^__weak block)() = ^{ show(p); };        // error: this block dies

  block = ^{ say("global"); };
  weak = p = new Probe("h");
  __autoreleasing Probe* pooled = new Probe("i");
}

template <class Pair> void refill(Pair pair) { pair.first = new Probe("j"); }
void deducedCopiesAreStrong(Probe* p, std::vector<__weak Probe*>& list) {
  auto pair = std::make_pair(p->peer, 1);
  pair.first = new Probe("k");
  auto& [first, second] = pair;
  first = new Probe("l");
  refill(pair);
  auto guided = std::pair(p->peer, 1);
  guided.first = new Probe("o");
  auto spelled = std::vector<__weak Probe*>(1, p->peer);
  spelled[0] = new Probe("n");                   // error: this new object dies
  auto& same = list;
  for (auto index : {0, 1})
    same[index] = new Probe("m");                // error: this new object dies
}

struct Listener { virtual ~Listener() = default; };
struct Both : arc::Object, Listener {};
void listen(Listener*);
Listener* throughPlainBase(Both* held, std::vector<Listener*>& all) {
  Listener* first = new Both;                    // error: a base class that is not managed
  all.push_back(new Both);                       // error: this new object dies
  first = held;
  listen(new Both);
  return new Both;                               // error: this new object dies
}
