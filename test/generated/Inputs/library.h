// A library that counts its own objects, and is not rewritten.
#pragma once

#include <new>
#include <vector>

namespace lib {

struct Ref {
  virtual ~Ref() = default;
  int count = 1;
};

// These containers have plain pointers, and hold nothing.
using List = std::vector<Ref*>;
struct Group : Ref {
  explicit Group(Ref* member) : members{member} {}
  const std::vector<Ref*> members;
};
inline const List& listOf(Ref* member) {
  static List list;
  return list = {member};
}

/// Room for what a lambda takes.
template <class> struct Argument;
template <class Lambda, class T> struct Argument<void (Lambda::*)(T) const> {
  T value;
};
template <class Lambda> using ArgumentFor = Argument<decltype(&Lambda::operator())>;

/// Makes an empty object in the place of one that is in use.
template <class T> void reset(T* object) {
  const int count = object->count;
  object->~T();
  (new (object) T(nullptr))->count = count;
}

/// Passes on a reference that its caller owned.
template <class T> void giveUp(T* owned) { T::take(owned); }

} // namespace lib
