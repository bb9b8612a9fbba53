// A template is edited only where some instantiation has a managed pointer.
// RUN: %arc-rewrite --no-opt %s | grep -v '// CHECK' | FileCheck %s --match-full-lines
#include <arc/arc.h>

struct Node : arc::Object {};

template <class T> struct Bare { T value; };
template <class T> struct Pointer { T* value; };
template <class T> struct NeverManaged { T* value; };
Bare<Node*> bare;
Pointer<Node> pointer;
NeverManaged<int> plain;
// CHECK:      template <class T> struct Bare { T value; };
// CHECK-NEXT: template <class T> struct Pointer { arc::Strong<T> value; };
// CHECK-NEXT: template <class T> struct NeverManaged { T* value; };
// CHECK-NEXT: Bare<arc::Strong<Node>> bare;

template <class T> void onlyManaged(T* p) { T* copy = p; }
template <class T> void mixed(T* p) { T* copy = p; }
// CHECK:      template <class T> void onlyManaged(T* p) { arc::Slot<T*> copy = arc::adopt(arc::retain(p)); }
// CHECK-NEXT: template <class T> void mixed(T* p) { arc::Slot<T*> copy = (arc::ifManaged::adopt(), (arc::ifManaged::retain(), p)); }

template <class T> void deduces(Bare<T*>&);
// CHECK: template <class T> void deduces(Bare<T*>&);
// CHECK: template <class T> void deduces(Bare<arc::Strong<T>>&);

void use(Node* node, int* number) {
  onlyManaged(node);
  mixed(node);
  mixed(number);
  deduces(bare);
}
