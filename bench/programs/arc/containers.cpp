// Records that are filtered, sorted, searched and indexed with the standard library.
#include "../harness.h"

#include <arc/arc.h>

#include <algorithm>
#include <unordered_map>
#include <vector>

struct Order : arc::Object {
  Order(int id, int price) : id(id), price(price) {}
  int id;
  int price;
};

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<Order*> orders;
  for (int id = 0; id < size; ++id)
    orders.push_back(new Order(id, random.below(size)));

  std::vector<Order*> byPrice = orders;
  std::sort(byPrice.begin(), byPrice.end(), [](Order* a, Order* b) {
    return a->price != b->price ? a->price < b->price : a->id < b->id;
  });
  std::unordered_map<int, Order*> cheap;
  for (Order* order : orders)
    if (order->price < size / 4)
      cheap[order->id] = order;

  bench::Checksum sum = 0;
  for (int i = 0; i < size; ++i) {
    auto found = std::lower_bound(byPrice.begin(), byPrice.end(), random.below(size),
                                  [](Order* order, int price) { return order->price < price; });
    if (found != byPrice.end())
      sum += (*found)->id + cheap.count((*found)->id);
  }
  return sum;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
