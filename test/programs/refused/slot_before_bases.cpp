// A base class that also serves plain classes cannot tell that the class it is given is managed.
#include "probe.h"
template <class T> struct Linked { T* link = nullptr; };
struct Plain : Linked<Plain> {};
struct Early : Linked<Early>, arc::Object {};  // refused
@class Declared;
struct Declared : Linked<Declared>, arc::Object {};
