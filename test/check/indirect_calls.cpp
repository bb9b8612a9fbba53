#include "probe.h"
#include <functional>

struct Factory : arc::Object {
  static Probe* newThing();
  Probe* copyThing();
  ARC_RETURNS_NOT_RETAINED Factory* init();
  ARC_RETURNS_NOT_RETAINED Probe* newUnowned();
  Probe* newton();
};
void eat(ARC_CONSUMED Probe* p);
template <class T> T same(T value) { return value; }
template <class T> T* samePointer(T* value) { return value; }
template <auto Function> void call() { Function(); }

void addresses(Factory* factory) {
  auto a = &Factory::newThing;                       // error: returns an owned object
  std::function<Probe*()> b = Factory::newThing;     // error: returns an owned object
  auto c = factory->newThing;                        // error: returns an owned object
  auto d = &Factory::copyThing;                      // error: returns an owned object
  auto e = &Factory::init;                           // error: consumes 'this'
  auto& f = eat;                                     // error: consumes an argument
  call<Factory::newThing>();                         // error: returns an owned object
  Probe* (*g)(Probe*) = same;                        // error: as an owning type
  g = &same<Probe*>;                                 // error: as an owning type

  eat(Factory::newThing());
  (eat)(factory->copyThing());
  using Pointer = decltype(&Factory::newThing);
  auto h = &Factory::newUnowned;
  auto i = &Factory::newton;
  auto j = &same<Probe*>;
  int (*k)(int) = same;
  g = samePointer;
  b = [] { return Factory::newThing(); };
}

struct Failure { Probe* cause; };

void exceptions(Probe* p) {
  try {
    throw p;                    // error: an exception cannot hold
    throw Failure{p};
  } catch (Probe* caught) {     // error: a caught managed pointer
  } catch (arc::id const&) {    // error: a caught managed pointer
  } catch (const Failure&) {
    throw;
  }
}
