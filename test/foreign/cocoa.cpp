// Classes with retain() and release() members get every kind of slot, call and closure.
//
// DEFINE: %{check} = %t | FileCheck %s --match-full-lines --implicit-check-not={{.}}
// RUN: %arc-cxx -std=c++17 %warnings -I%S/Inputs -O1 %s -o %t && %{check}
// RUN: %sanitized -std=c++20 %warnings -I%S/Inputs --arc-no-opt %s -o %t && %{check}
#include "engine_arc.h"

#include <functional>
#include <map>
#include <stdexcept>

using engine::Node;

ARC_CONVENTIONS(engine::Ref, "consumes_if_nonzero(1): engine::Node::adoptChild");

struct Sprite : Node {
  Sprite() : Node("sprite") {}
  ENGINE_CREATE(Sprite)
  Node* copy() const override { return new Node("override"); }
  Node* favourite() override { return Node::newNode("favourite"); }
  Node* texture;
};

struct Scene : arc::Object {
  std::vector<Node*> nodes;
};

Node* make(const char* name) { return new Node(name); }

Node* makeBesideLocal() {
  Node* local = make("local");
  return make("result");
}

void fill(Node** out) { *out = make("filled"); }

template <class T> T* same(T* value) {
  T* copy = value;
  return copy;
}

void results() {
  Node* owned = Node::newNode("owned");
  Node* pooled = Node::create("pooled");
  Node* borrowed = owned->newton();
  engine::Ref::drain();
  Node::alloc()->initWithName("initialised");
  owned->copy();
  std::printf("%d %d ", owned->count(), pooled->count());
}
// CHECK: results: -initialised -blank -copy 2 1 -pooled -owned |

void handOff() {
  Node* first = make("first");
  Node* second = makeBesideLocal();
  std::printf("%d %d %zu ", first->count(), second->count(), arc::debug::pendingReleases());
}
// CHECK: handOff: -local 1 1 0 -result -first |

void pools() {
  @autoreleasepool {
    __autoreleasing Node* kept = make("kept");
    {
      Node* out;
      fill(&out);
    }
    std::printf("%zu ", arc::debug::pendingReleases());
  }
}
// CHECK: pools: 2 -filled -kept |

void subclasses() {
  Sprite* sprite = Sprite::create();
  engine::Ref::drain();
  sprite->texture = make("texture");
  engine::duplicate(sprite);
  engine::Ref* base = sprite;
  dynamic_cast<Node*>(base)->favourite();
  std::printf("%zu ", arc::debug::pendingReleases());
}
// CHECK: subclasses: -override -favourite 0 -texture -sprite |

void plainFields() {
  Node* parent = make("parent");
  Node* other = make("other");
  parent->setChild(make("child"));
  __unsafe_unretained Node* child = parent->child;
  parent->tag = other;
  std::printf("%d %d ", child->count(), other->count());
  parent->tag = nullptr;
}

void consumedOnSuccess() {
  Node* parent = make("parent");
  parent->adoptChild(make("taken"));
  parent->adoptChild(make("refused"));
}

void closures() {
  Scene* scene = same(new Scene);
  scene->nodes = {same(make("element"))};
  std::map<int, std::function<Node*(const char*)>> factories{{1, make}};
  Node* captured = factories[1]("captured");
  void (^block)() = ^{ std::printf("%s ", captured->name); };
  captured = nullptr;
  block();
  for (char letter : std::vector<char>{*make("range")->name})
    std::printf("%c ", letter);
}

void throwing() {
  try {
    Node* node = make("unwound");
    throw std::runtime_error("");
  } catch (const std::exception&) {
    std::printf("caught ");
  }
}
// CHECK: plainFields: 1 1 -other -parent -child |
// CHECK: consumedOnSuccess: -refused -parent -taken |
// CHECK: closures: captured r -range -captured -element |
// CHECK: throwing: -unwound caught |

#define RUN(test) std::printf(#test ": "), test(), std::puts("|")

int main() {
  RUN(results);
  RUN(handOff);
  RUN(pools);
  RUN(subclasses);
  RUN(plainFields);
  RUN(consumedOnSuccess);
  RUN(closures);
  RUN(throwing);
}
