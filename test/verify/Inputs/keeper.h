// Has not opted in, so it is not rewritten.
#pragma once
#include <arc/runtime.h>

template <class T> struct Source {
#ifdef ARC_REWRITTEN
  arc::Strong<T> operator()() const { return nullptr; }
#else
  T* operator()() const { return nullptr; }
#endif
};

template <class T> bool inner() {
  const void* kept = static_cast<T*>(Source<T>()());
  return kept != nullptr;
}
template <class T> bool keep() { return inner<T>(); }
template <class T> bool onlyTest() { return Source<T>()() != nullptr; }
