#include "probe.h"
#include <cstdint>
#include <iostream>
#include <vector>

struct Listener { virtual ~Listener(); };
struct Both : Probe, Listener {};
void keep(void* context);
void print(const void* address);

void* missing(Probe* p, void* v, void (^block)()) {
  void* a = p;                      // error: cannot hold 'Probe *' // fixed: = (__bridge void*)p;
  const void* b = p;                // error: cannot hold // fixed: = (__bridge const void*)p;
  keep(p);                          // error: cannot hold
  keep((void*)p);                   // error: cannot hold // fixed: ((__bridge void*)p)
  keep(static_cast<void*>(p));      // error: cannot hold // fixed: ((__bridge void*)(p))
  keep(reinterpret_cast<void*>(p)); // error: cannot hold
  keep(dynamic_cast<void*>(p));     // error: cannot hold
  keep((void*)block);               // error: cannot hold
  p = (Probe*)v;                    // error: does not say whether // fixed: (__bridge Probe*)v
  p = reinterpret_cast<Probe*>(v);  // error: does not say whether
  block = (void (^)())v;            // error: does not say whether
  p = (Probe*)std::uintptr_t(1);    // error: a cast from 'unsigned long'
  p = (Probe*)"bytes";              // error: a cast from 'const char *'
  void** slot = (void**)&p;         // error: using a slot as a 'void *'
  reinterpret_cast<void*&>(p) = v;  // error: using a slot as a 'void *'
  std::vector<void*> contexts;
  contexts.push_back(p);            // error: cannot hold
  contexts.emplace_back(p);         // error: with no bridge
  return p;                         // error: cannot hold
}

void wrong(Probe* p, void* v, int* number) {
  (void)(__bridge void*)number;       // error: not from 'int *' to 'void *'
  (void)(__bridge Both*)p;            // error: not from 'Probe *' to 'Both *'
  p = (__bridge_retained Probe*)v;    // error: hands a reference out // fixed: (__bridge_transfer Probe*)
  v = (__bridge_transfer void*)p;     // error: takes a reference back // fixed: (__bridge_retained void*)
  __bridge Probe* declared;           // error: first in a C-style cast
  (void)static_cast<__bridge int*>(v); // error: first in a C-style cast
}

template <class T> T* from(void* v) { return (__bridge T*)v; }

void accepted(Probe* p, const Probe* fixed, void* v, Listener* listener, void (^block)()) {
  v = (__bridge void*)p;
  v = (__bridge_retained void*)block;
  p = (__bridge_transfer Probe*)v;
  p = (__bridge Probe*)nullptr;
  p = from<Probe>(v);
  fixed = (__bridge const Probe*)(__bridge const void*)fixed;
  print(p);
  print(fixed);
  std::printf("%p", p);
  std::cout << p << fixed;
  if (p == v || v != fixed) keep(&p);
  (void)reinterpret_cast<std::uintptr_t>(p);
  p = (Probe*)nullptr;
  p = (Probe*)0;
  p = static_cast<Both*>(listener);
  p = dynamic_cast<Probe*>(listener);
  block = (void (^)())(arc::id)block;
}
