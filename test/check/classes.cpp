#include "probe.h"
#include "parts/forward.h"

struct Left : arc::Object {};
struct Right : arc::Object {};
struct Shape : virtual arc::Object {};
struct Named : virtual arc::Object {};
struct Twice : Left, Right {};             // error: more than one count
struct Mixed : Left, Shape {};             // error: more than one count
struct Inherits : Twice {};
struct Once : Shape, Named, Mark {};
struct Reachable : Shape, private Named {};
class Implicit : arc::Object {};           // error: hides its count // fixed: : public arc::Object
struct Guarded : protected virtual Left {};  // error: hides its count // fixed: : public virtual Left
struct Further : Guarded {};

template <class Base> struct Mixin : Base, Left {};  // error: more than one count
Mixin<Mark>* plain = new Mixin<Mark>;
Mixin<Right>* twice = new Mixin<Right>;    // note: in instantiation of 'Mixin<Right>'

struct Unmarked : arc::Object {};          // error: with '@class Unmarked;'
struct Friend : arc::Object {};            // error: without '@class'
struct Elaborated : arc::Object {};        // error: without '@class'
struct Panel::Private : arc::Object {};    // error: without '@class'
struct Unmanaged {};                       // error: is not managed
@class Mark;                               // error: is not managed
struct Marked : arc::Object {};
struct Panel::Nested : arc::Object {};
template <class T> struct Generic : arc::Object {};
struct Ordinary {};
struct Local;
struct Local : arc::Object {};
@class Probe;
@class NeverDefined;

struct FreesItself : arc::Object {
  static void operator delete(void* memory); // error: define 'operator new'
};
struct OwnsItsMemory : arc::Object {
  static void* operator new(std::size_t size);
  static void operator delete(void* memory);
};

struct Shy { bool allowsWeakReference() const { return false; } };
struct Ignored : arc::Object, Shy {};            // error: would never be called
struct Repeats : arc::Object, Shy {              // error: would never be called
  using Shy::allowsWeakReference;
};
struct Heeded : arc::Object, Shy {
  bool allowsWeakReference() const override { return Shy::allowsWeakReference(); }
};
