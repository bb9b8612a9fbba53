// A `copy` property never holds an object that is not of its class.
#include <arc/array.h>
struct Basket : arc::Object {
  @property (copy) arc::MutableArray* items;
};
int main() {
  Basket* basket = new Basket;
  basket->items = new arc::MutableArray{@1};
}
// stops: 'copy' arc::Array arc::MutableArray::copy()
