// Managed class templates, members defined outside their class, virtual members and aliases.
#include <map>
#include <vector>
#include "probe.h"
template <class T> struct Link : arc::Object {
  Link(T value, Link* next) : value(value), next(next) {}
  T value;
  Link* next;
  __weak Link<T>* previous;
};
template <class T> class Stack {
public:
  void push(T value);
  T top() const { return head_->value; }
  void pop() { head_ = head_->next; }
private:
  Link<T>* head_ = nullptr;
};
template <class T> void Stack<T>::push(T value) { head_ = new Link<T>(value, head_); }
template <class T> struct Pool {
  using Pointer = T*;
  void take(std::vector<T*>& from);
  Pointer first() const;
  std::vector<Pointer> items;
};
template <class T> void Pool<T>::take(std::vector<T*>& from) { items.swap(from); }
template <class T> typename Pool<T>::Pointer Pool<T>::first() const { return items.front(); }
template <class T> struct Source : arc::Object { virtual T get(T fallback) = 0; };
struct Maker : Source<Probe*> { Probe* get(Probe*) override { return new Probe("got"); } };
template <class T> using Index = std::map<int, T*>;
template <class T> struct Describe;
template <class T> struct Describe<T*> { static void run(T* p); };
template <class T> void Describe<T*>::run(T*) { say("pointer"); }
template <class T> void prepend(T*& head, T* item) { item->next = head; head = item; }
template struct Pool<Probe>;
int main() {
  Stack<Probe*> stack;
  stack.push(new Probe("a"));
  show(stack.top());
  stack.pop();
  Stack<int> numbers;
  numbers.push(1);
  Pool<Probe> pool;
  { std::vector<Probe*> list{new Probe("b")}; pool.take(list); }
  show(pool.first());
  Source<Probe*>* source = new Maker;
  show(source->get(nullptr));
  Index<Probe> index{{1, new Probe("c")}};
  Describe<Probe*>::run(index[1]);
  Describe<int*>::run(nullptr);
  prepend(index[1], new Probe("d"));
  say("end");
}
// prints: +a =a -a +b =b +got =got -got +c pointer pointer +d end -d -c -b
