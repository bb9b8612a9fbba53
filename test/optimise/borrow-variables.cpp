// Variables go uncounted while something else is sure to hold each of their values.
// RUN: %optimised
#include <arc/arc.h>

#include <vector>

struct Node : arc::Object {
  Node* next;
  Node* const rest = nullptr;
  int value = 0;
};
void unseen(Node*);

// CHECK-LABEL: int sum(
// CHECK-NOT: {{retain|release|Strong<Node> }}
int sum(Node* list, const std::vector<Node*>& more) {
  int total = 0;
  for (Node* each = list; each; each = each->next)
    total += each->value;
  for (Node* each : more)
    total += each->value;
  while (list->next)
    list = list->next;
  return total + list->value;
}

void constant(Node* list) {
  Node* second = list->rest;
  for (Node* each = second; each; each = each->rest)
    unseen(each);
  std::vector<Node*> mine(3);
  for (Node* each : mine)
    unseen(each);
}

// CHECK-LABEL: void append(
void append(Node* last, Node* node) {
  // CHECK-NEXT: while (last->next)
  while (last->next)
    // CHECK-NEXT: last = arc::load(last->next);
    last = last->next;
  // CHECK-NEXT: arc::retain(last); ARC_AT_EXIT(arc::release(last)); arc::storeStrong(last->next, node);
  last->next = node;
}

// CHECK-LABEL: void check(
void check(Node* list) {
  // CHECK-NEXT: for (Node* each = list;
  for (Node* each = list; each; each = each->next)
    if (each->value < 0)
      // CHECK: { arc::retain(each); ARC_AT_EXIT(arc::release(each)); throw 1; }
      throw 1;
}

// CHECK-LABEL: void lastBranch(
void lastBranch(const std::vector<Node*>& nodes) {
  // CHECK: Node* each = arc::load(arc_each);
  for (Node* each : nodes) {
    Node* next = each->next;
    if (next) {
      each->value += next->value;
      if (next->value < 0)
        // CHECK: { arc::retain(each); ARC_AT_EXIT{{.*}} { arc::retain(next); ARC_AT_EXIT{{.*}} unseen(next); } }
        unseen(next);
    }
  }
}

// CHECK-LABEL: void notLastBranches(
void notLastBranches(const std::vector<Node*>& nodes, Node* list) {
  // CHECK: Node* followed = arc::retain(arc_followed);
  for (Node* followed : nodes) {
    if (followed->value < 0)
      unseen(followed);
    ++followed->value;
  }
  // CHECK: Node* eitherWay = arc::retain(arc_eitherWay);
  for (Node* eitherWay : nodes)
    if (eitherWay->value < 0)
      unseen(eitherWay);
    else
      unseen(nullptr);
  // CHECK: for (arc::Strong<Node> stepped =
  for (Node* stepped = list; stepped; stepped = stepped->next)
    if (stepped->value < 0)
      unseen(stepped);
  // CHECK: Node* repeated = arc::retain(list->next);
  Node* repeated = list->next;
  for (int turn = 0; turn < 2; ++turn)
    if (repeated->value < 0)
      unseen(repeated);
}

struct Reader {
  ~Reader() { *total += node->value; }
  int* total;
  __unsafe_unretained Node* node;
};

// CHECK-LABEL: void watched(
void watched(Node* list, int* total) {
  // CHECK: Node* earlier = arc::retain(list->next);
  Node* earlier = list->next;
  Reader reader{total, earlier};
  // CHECK: Node* later = arc::load(list->next);
  Node* later = list->next;
  if (later->value < 0)
    unseen(later);
}

// CHECK-LABEL: void watchedByTemporary(
void watchedByTemporary(Node* list, int* total) {
  // CHECK: Node* node = arc::retain(list->next);
  Node* node = list->next;
  const Reader& reader = Reader{total, node};
  if (node->value < 0)
    unseen(node);
}

// CHECK-LABEL: void watchedByElement(
void watchedByElement(Node* list) {
  // CHECK: Node* node = arc::retain(list->next);
  Node* node = list->next;
  std::vector<Reader> readers;
  if (node->value < 0)
    unseen(node);
}

// CHECK-LABEL: void otherBranches(
void otherBranches(const std::vector<Node*>& nodes, Node* list) {
  // CHECK: Node* inElse = arc::load(arc_inElse);
  for (Node* inElse : nodes)
    if (inElse->value)
      ++inElse->value;
    else
      // CHECK: { arc::retain(inElse); ARC_AT_EXIT{{.*}} arc::storeStrong(inElse, list),
      inElse = list, unseen(inElse);
  // CHECK: Node* pooled = arc::load(arc_pooled);
  for (Node* pooled : nodes)
    if (pooled->value)
      // CHECK: { arc::retain(pooled); {{.*}}autoreleasePoolPush
      @autoreleasepool { unseen(pooled); }
  if (list)
    // CHECK: arc::Strong<Node> onlyHere =
    Node* onlyHere = list->next;
  else
    // CHECK: {{^ *}}unseen(nullptr);
    unseen(nullptr);
}

using Nodes = std::vector<Node*>;
void unseenView(const Nodes&);
const Nodes* kept;
static int read(const Nodes& nodes, int index) {
  return index ? read(nodes, index - 1) : nodes[0]->value;
}
static void keep(const Nodes& nodes);
static void passOn(const Nodes& nodes) { keep(nodes); }
static void keep(const Nodes& nodes) { kept = &nodes; }
static auto capture(const Nodes& nodes) { return [&] { return nodes.size(); }; }
static void change(Nodes& nodes) { nodes[0] = nullptr; }

// CHECK-LABEL: void lending(
void lending(const Nodes& view) {
  Nodes onlyRead(1), unseenly(1), passedOn(1), changed(1), captured(1);
  read(onlyRead, 1), unseenView(unseenly), passOn(passedOn), change(changed), capture(captured);
  // CHECK: unseen(arc::load(onlyRead[0]));
  unseen(onlyRead[0]);
  // CHECK-NEXT: arc::retain(unseenly[0])
  unseen(unseenly[0]);
  // CHECK-NEXT: arc::retain(passedOn[0])
  unseen(passedOn[0]);
  // CHECK-NEXT: arc::retain(changed[0])
  unseen(changed[0]);
  // CHECK-NEXT: arc::retain(captured[0])
  unseen(captured[0]);
  // CHECK-NEXT: arc::retain(view[0])
  unseen(view[0]);
}

// CHECK-LABEL: void blocks(
void blocks(const std::vector<void (^)()>& others, void (^passed)()) {
  std::vector<void (^)()> mine(3);
  // CHECK: each = arc::load(arc_each); (*each)();
  for (void (^each)() : mine)
    each();
  // CHECK: each = arc::retainBlock(arc_each);
  for (void (^each)() : others)
    each();
  // CHECK: assigned = arc::retainBlock(arc_assigned);
  for (void (^assigned)() : mine)
    assigned = passed;
  // CHECK: copy = arc::retainBlock(passed);
  void (^copy)() = passed;
}

// CHECK-LABEL: void nearMisses(
void nearMisses(Node* list) {
  // CHECK: for (arc::Strong<Node> each =
  for (Node* each = list; each; each = each->next)
    unseen(each);

  // CHECK: Node* keptAlive = arc::retain(list); ARC_AT_EXIT
  Node* keptAlive = list;

  // CHECK: Node* maybeKeptAlive = arc::retain(
  Node* maybeKeptAlive = list->value ? list : nullptr;

  // CHECK: Node* changing = arc::retain(list->next); ARC_AT_EXIT
  Node* changing = list->next;
  // CHECK: Node* copy = arc::retain(changing); ARC_AT_EXIT
  Node* copy = changing;
  changing = nullptr;

  // CHECK: Node* outer = nullptr; ARC_AT_EXIT
  Node* outer = nullptr;
  {
    Node* inner = new Node;
    outer = inner;
  }

  std::vector<Node*> mine(3);
  // CHECK: Node* each = arc::retain(arc_each); ARC_AT_EXIT
  for (Node* each : mine)
    mine[0] = nullptr;
}

// This name is already that of an owning type.
// CHECK-LABEL: void slotTypeInHead(
// CHECK-NOT: ARC_AT_EXIT
void slotTypeInHead(Node* list) {
  for (std::vector<Node*>::value_type each = list->next;;)
    if (each)
      return unseen(each);
}
