#include "probe.h"
#include <memory>

void calls(Probe* p, arc::id slot) {
  arc::retain(p);                           // error: 'arc::retain' counts by hand
  release(p);                               // error: assign nullptr
  arc::autorelease(p);                      // error: 'arc::autorelease' counts by hand
  arc::storeStrong(slot, p);                // error: 'arc::storeStrong' counts by hand
  auto pool = arc::autoreleasePoolPush();   // error: write '@autoreleasepool
  arc::autoreleasePoolPop(pool);            // error: write '@autoreleasepool
  auto pop = &arc::autoreleasePoolPop;      // error: counts by hand
  using arc::retain;
  retain(p);                                // error: counts by hand
  arc::debug::retainCount(p);
}

void destruction(Probe* p, Mark* mark, Probe* __strong* slots) {
  delete p;            // error: 'delete' would destroy // fixed: p = nullptr;
  delete p->next;      // error: 'delete' would destroy // fixed: p->next = nullptr;
  p->~Probe();         // error: a destructor call would destroy
  (*p).~Probe();       // error: a destructor call would destroy
  std::destroy_at(p);  // error: 'std::destroy_at' would destroy
  delete mark;
  mark->~Mark();
  std::destroy_at(slots);
  delete[] slots;
  static_assert(noexcept(p->~Probe()));
}

template <class T> void destroy(T* item) {
  delete item;  // error: 'delete' would destroy
}
template <class T> void destroyPlain(T* item) { delete item; }
template <class T> concept Deletable = requires(T* item) { delete item; };

struct Lock { void release(); void retain(); };
void release(Lock* lock);

void templates(Probe* p, int* number, Lock lock) {
  destroy(number);
  destroy(p);  // note: in instantiation of 'destroy<Probe>'
  destroyPlain(number);
  static_assert(Deletable<Probe>);
  lock.release();
  release(&lock);
}
