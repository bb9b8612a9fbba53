#pragma once
#include <arc/arc.h>
struct Unmarked;
@class Marked;
@class Unmanaged;
struct Ordinary;
template <class T> @class Generic;
struct Panel {
  friend struct Friend;
  friend struct Probe;
  struct Elaborated* elaborated;
  struct Probe* probe;
  struct Private;
  @class Nested;
};
