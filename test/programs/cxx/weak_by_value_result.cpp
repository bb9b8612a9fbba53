// A library function that returns a weak element by value gives a weak read.
// prints: +a =a =a -a =nil
#include "probe.h"

#include <optional>
#include <vector>

template <class T> struct Stack {
  T pop() {
    T top = std::move(items.back());
    items.pop_back();
    return top;
  }
  std::vector<T> items;
};

int main() {
  Probe* a = new Probe("a");
  std::optional<__weak Probe*> maybe = a;
  show(maybe.value_or(nullptr));
  Stack<__weak Probe*> stack{{a, a}};
  show(stack.pop());
  a = nullptr;
  show(stack.pop());
}
