// A managed pointer that the library only hands on reaches the constructor that the source chose.
#include "probe.h"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

struct Handle {
  Handle(Probe* probe) : probe(probe) {}
  Probe* probe;
};
struct Value {
  Value(Probe*) { say("probe"); }
  template <class T> Value(T) { say("any"); }
};
struct Deducing {
  template <class T> explicit Deducing(T* object) { say(object->name); }
};
struct Alias {
  explicit Alias(Probe*& slot) : slot(slot) {}
  Probe*& slot;
};

// prints: +a =a =a =a =a =a =a =a =a =a -a
void converts() {
  Probe* node = new Probe("a");
  __weak Probe* weak = node;
  std::map<int, Handle> map{{1, node}};
  map.insert({2, node});
  map.insert_or_assign(3, weak);
  for (const auto& entry : map)
    show(entry.second.probe);
  std::optional<Handle> maybe;
  show(maybe.value_or(node).probe);
  maybe = node;
  show(maybe->probe);
  std::vector<Probe*> list{node};
  std::optional<Handle> element = list[0];
  show(element->probe);
  std::variant<int, Handle> either = node;
  show(std::get<Handle>(either).probe);
  either = 1;
  either = list[0];
  show(std::get<Handle>(either).probe);
  std::pair<Probe*, Handle> both = {node, node};
  show(both.first);
}

// prints: +b probe probe b -b
void chooses() {
  Probe* node = new Probe("b");
  (void)std::make_unique<Value>(node);
  std::vector<Value>().emplace_back(node);
  std::optional<Deducing>().emplace(node);
}

// prints: +c -c =nil +d =d -d
void keepsSlots() {
  Probe* node = new Probe("c");
  std::make_unique<Alias>(node)->slot = nullptr;
  show(node);
  std::map<int, Handle> map{{1, nullptr}};
  node = new Probe("d");
  map.try_emplace(1, std::move(node));
  show(node);
}

// prints: +e =e =e -e +made -made
struct Lender {
  operator Probe*() const { return probe ? probe : new Probe("made"); }
  Probe* probe;
};
void takesConvertible() {
  std::vector<Lender> lenders{{new Probe("e")}};
  std::for_each(lenders.begin(), lenders.end(), show);
  std::vector<Probe*> probes(lenders.begin(), lenders.end());
  std::for_each(lenders.begin(), lenders.end(), [](Probe* probe) { show(probe); });
  lenders.clear();
  probes.clear();
  probes.emplace_back(Lender{});
}

// prints: +f =f =f =f probe -f
void convertsElements() {
  std::vector<Probe*> strong{new Probe("f")};
  std::vector<__weak Probe*> weak{strong[0]};
  std::vector<Handle> handles(weak.begin(), weak.end());
  std::copy(strong.begin(), strong.end(), std::back_inserter(handles));
  const std::pair<int, Handle> entry = std::make_pair(1, strong[0]);
  for (const Handle& handle : {handles[0], handles[1], entry.second})
    show(handle.probe);
  std::vector<Value>(strong.begin(), strong.end());
}

Probe* make(const char* name) { return new Probe(name); }

// prints: +g -g empty +h -h +i -i
void convertsFunctions() {
  using Factory = std::function<Probe*(const char*)>;
  Probe* (*pointers[])(const char*) = {make, nullptr};
  const std::vector<Factory> factories(pointers, pointers + 2);
  factories[0]("g");
  say(factories[1] ? "set" : "empty");
  const std::pair<int, Probe* (*)(const char*)> table[] = {{1, make}};
  const std::pair<int, Factory> entry = table[0];
  entry.second("h");
  std::map<int, Factory>(table, table + 1)[1]("i");
}

// prints: end
int main() {
  converts();
  chooses();
  keepsSlots();
  takesConvertible();
  convertsElements();
  convertsFunctions();
  say("end");
}
