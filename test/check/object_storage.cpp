#include "probe.h"
#include <new>

struct Node : arc::Object {
  Node() = default;
  Node(int, int) : Node() {}
  Node* clone() const { return new Node(*this); }
  void capture() {
    [*this] {}();  // error: cannot be captured by copy
    [this] {}();
  }
  Node& operator=(const Node&) = default;
};
struct Leaf : Node { Leaf() : Node(1, 2) {} };

Node global;                  // error: cannot be a static variable
struct Outer {
  Outer() : inner(1, 2) {}
  Node inner;                 // error: cannot be a field // fixed: Node *inner;
  Node several[2];            // error: cannot be an array element
  static Node shared;         // error: cannot be a static variable
  Node& reference = *new Node;
};
void byValue(Node node);      // error: cannot be a parameter // fixed: (Node *node)
void unnamed(Node);           // error: cannot be a parameter
Node result() {               // error: cannot be a result
  return Node();
}
void byReference(const Node& node);
void never(Node) = delete;

void objects(Node* p) {
  using Alias = Node;
  Alias local;                // error: cannot be a local variable
  auto copy =                 // error: cannot be a local variable
      Node(1, 2);
  Outer outer;
  byValue(*p);
  result();
  byReference(Node());        // error: cannot be a temporary
  byReference({1, 2});        // error: cannot be a temporary
  Node{}.clone();             // error: cannot be a temporary
  Node& reference = *p;
  [reference] {}();           // error: cannot be captured by copy
  [&reference] {}();
  *p = reference;
  (void)sizeof(Node(1, 2));
  using Type = decltype(Node());
  try {
    throw *p;                 // error: cannot be a temporary
  } catch (Node caught) {     // error: cannot be caught by value
  }
}

struct Arena {};
void* operator new(std::size_t, Arena&);
struct Pooled : arc::Object {
  static void* operator new(std::size_t, Arena&);
  static void operator delete(void*);
};

void allocation(void* buffer, Arena& arena) {
  new Node[2];                // error: cannot be an array element
  ::new (buffer) Node;        // error: cannot live in other memory
  ::new (arena) Node;         // error: cannot live in other memory
  new (std::nothrow) Node;
  new (arena) Pooled;
  ::new Node;
  new Node{};
  new Node(Node(1, 2));
  new Node*[2];
}

template <class T> struct Box {
  T value;  // error: cannot be a field
};
Box<int> number;
Box<Node*> pointer;
Box<Node> object;  // note: in instantiation of 'Box<Node>'
