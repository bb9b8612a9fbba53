// flags: -std=c++20
#include "probe.h"
#include <arc/array.h>
#include <atomic>
#include <memory>

struct Text : Probe {
  ARC_RETURNS_NOT_RETAINED Text* copy() const;
};
struct Title : Text {};
struct Basket : arc::Object {
  @property (copy) Text* text;                   // error: is ARC_RETURNS_NOT_RETAINED
  @property (copy, nonatomic) Title* title;      // error: is ARC_RETURNS_NOT_RETAINED
  @property (copy, nonatomic) arc::Array* items;
};

void assign(arc::Array*& slot);
void look(arc::Array* const& slot);
void fill(arc::Array** result);
void references(Basket* basket) {
  assign(basket->items);                         // error: would not copy
  arc::Array* __strong* slot = &basket->items;   // error: would not copy
  look(basket->items);
  fill(&basket->items);
  auto& same = basket->items;
  std::swap(same, basket->items);
}

struct Counted {
  Probe* probe;
  long count;
};
void atomics(Probe* probe) {
  std::atomic<Probe* __weak> weak;               // error: remove the atomic
  std::atomic<Counted> counted;                  // error: as bytes
  std::atomic_ref<Probe*> reference(probe);      // error: would not count
  volatile std::atomic<Probe*> shaky;            // error: cannot be 'volatile'
  std::atomic<Probe* __unsafe_unretained> plain;
  std::atomic<std::shared_ptr<int>> shared;
}
