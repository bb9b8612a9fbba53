#pragma once
#include <algorithm>
#include <functional>
#include <arc/runtime.h>
#include <functional>
#include <vector>

template <class T> struct Keeps { T* item = nullptr; void clear() { item = nullptr; } };
template <class T> struct KeepsMany { std::vector<T*> items; };
template <class T> struct KeepsByAlias { using Pointer = T*; Pointer items[2]; };
template <class T> struct KeepsInBase : std::vector<T*> {};
template <class T> struct Wraps { Keeps<T> inner; };
template <class T> struct Registry { static inline T* current; static inline int count; };
template <class T> void remember(T* item) { static T* last; last = item; }
template <class T> T* make() { return new T("made"); }
template <class T> void destroy(T* item) { delete item; }
template <class T> void destroyLater(T* item, int depth) { depth ? destroyLater(item, depth - 1) : destroy(item); }
template <class T> struct Deleter { void operator()(T* item) const { delete item; } };
template <class T> struct Owner { T item; ~Owner() { delete item; } };
struct Legacy : arc::Object { void run(); };

template <class T> struct Box { T value; std::vector<T> values; T* first; };
template <class T> struct Callback { std::function<void(T*)> function; void (*pointer)(T*); };
template <class T> T* pass(T* item) { T* local = item; return local; }

template <class T> std::function<void()> later(T* p) { return [p] { (void)p; }; }
template <class T> auto closureOf(T* p) { return [=] { return p; }; }
template <class T> std::function<void()> bound(void (*f)(T*), T* p) { return std::bind(f, p); }
template <class T> std::vector<T*> listOf(T* p) { return {p}; }
template <class T> auto pairOf(T* p) { return std::make_pair(p, 1); }
template <class T> bool isAmong(T* p, const int* first, const int* last) {
  return std::any_of(first, last, [p](int) { return p != nullptr; });
}
template <class T> std::function<void()> laterHeld(T slot) { return [slot] { (void)slot; }; }
template <class T> void enqueue(std::vector<std::function<void()>>& queue, T* p) {
  queue.push_back([p] { (void)p; });
}
template <class T> void callNow(void (*f)(T*), T* p) {
  const std::function<void()> action = [=] { f(pairOf(p).first); };
  action();
  std::bind(f, p)();
}
