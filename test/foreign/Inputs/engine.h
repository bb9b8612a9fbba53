// A library in the Cocoa style, which counts by hand and knows nothing of ARC.
#pragma once

#include <cstdio>
#include <vector>

namespace engine {

class Ref {
public:
  void retain() { ++count_; }
  void release() {
    if (--count_ == 0)
      delete this;
  }
  Ref* autorelease() { return pool.emplace_back(this); }
  int count() const { return count_; }

  static void drain() {
    for (Ref* each : pool)
      each->release();
    pool.clear();
  }

protected:
  virtual ~Ref() = default;

private:
  static inline std::vector<Ref*> pool;
  int count_ = 1;
};

struct Named {
  virtual ~Named() = default;
  const char* name = "";
};

/// Its Ref is not at its start.
class Node : public Named, public Ref {
public:
  explicit Node(const char* text) { name = text; }
  static Node* create(const char* name) { return static_cast<Node*>((new Node(name))->autorelease()); }
  static Node* newNode(const char* name) { return new Node(name); }
  static Node* alloc() { return new Node("blank"); }
  /// It may give another object in place of this one.
  Node* initWithName(const char* text) {
    release();
    return new Node(text);
  }
  virtual Node* copy() const { return new Node("copy"); }
  virtual Node* favourite() { return child; }
  Node* newton() { return this; }
  void setChild(Node* node) {
    node->retain();
    child = node;
  }
  bool adoptChild(Node* node) { return !child && (child = node); }

  Node* child = nullptr;
  Node* tag = nullptr;

protected:
  ~Node() override {
    std::printf("-%s ", name);
    if (child)
      child->release();
  }
};

inline void duplicate(const Node* node) { node->copy()->release(); }

} // namespace engine

#define ENGINE_CREATE(Type)                                                                        \
  static Type* create() {                                                                          \
    Type* made = new Type;                                                                         \
    made->autorelease();                                                                           \
    return made;                                                                                   \
  }
