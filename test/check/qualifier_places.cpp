// A qualifier is accepted wherever a type can be written.
#include "probe.h"
#include <concepts>
#include <functional>
#include <list>
#include <memory>
#include <tuple>
#include <vector>

template <class T> struct Box { Box(); explicit Box(T); void clear(); static int count; T value; };
template <class T> void Box<T>::clear() {}
template <class T> void take(T&) {}
template <class T> constexpr bool isWeak = false;
template <class T> constexpr bool isWeak<T* __weak> = true;
template <class T = __weak Probe*> struct Defaulted { T value; };
template <class T> using Watch = __weak T*;
template <class... T> struct Watches { std::tuple<__weak T*...> all; };
template <class T> struct List { std::vector<__weak T*> items; void each() { for (__weak T*& item : items) show(item); } };
template <class T> struct Bare { std::vector<__weak T> items; void each() { for (auto& item : items) show(item); } };
template <std::same_as<__weak Probe*> T> void constrained(T&);
template <class T> requires requires(T* __weak slot) { (T* __strong)slot; } void required(T*);
Box(int, int) -> Box<__weak Probe*>;
template struct Box<__unsafe_unretained Probe*>;
template <> int Box<__weak Probe*>::count = 1;
template <> void take<__unsafe_unretained Probe*>(__unsafe_unretained Probe*&) {}
static_assert(sizeof(__weak Probe*) == alignof(Probe* __weak));
typedef __weak Probe *WeakProbe, *WeakRow[2];
extern "C" { extern __weak Probe* global; }

struct Derived : Box<__weak Probe*> {
  using Box<__weak Probe*>::clear;
  Derived() : Box<__weak Probe*>() {}
  friend struct Box<Probe* __weak>;
  friend void poke(__weak Probe*& slot);
  operator Probe* __weak&();
  mutable __weak Probe* cached;
  static inline thread_local __weak Probe* current;
  [[maybe_unused]] const __weak Probe* fixed;
  Probe* const __weak constant = nullptr;
  __weak struct Probe* elaborated;
  __weak ::arc::id qualified;
  __weak Probe* Probe::*member;
  __weak Probe* (*grid)[2];
  std::function<void(__weak Probe*&)> function;
  void (^__weak blocks[2])(Probe* __strong*);
};

void code(Probe* p, Probe* __strong owned, __unsafe_unretained Probe* plain) {
  Watch<Probe> watch = p;
  Watches<Probe, Probe> watches;
  List<Probe>().each();
  Bare<Probe*>().each();
  required(p);
  auto* slots = new __weak Probe*[2];
  auto* more = new Probe* __weak[2];
  Probe* __weak* first = slots;
  auto shared = std::make_shared<__weak Probe*>(p);
  Probe* __weak& inShared = *shared;
  std::list<__weak Probe*> list;
  Probe* __weak& front = list.front();
  Probe* __weak& element = std::get<0>(watches.all);
  std::pair<int, __weak Probe*> pair;
  auto& [number, second] = pair;
  Probe* __weak& bound = second;
  Probe* __weak& viaMember = p->*&Probe::peer;
  if (__weak auto* tested = p) {}
  for (__unsafe_unretained Probe* each : list) {}
  __block __weak Probe* both;
  __weak __typeof__(p) gnu = p;
  __strong __typeof__(gnu) back = gnu;
  __weak std::remove_pointer_t<decltype(p)>* computed = p;
  [](__weak Probe*& slot) -> Probe* __weak& { return slot; }(watch);
  [](__weak auto slot) { show(slot); }(p);
  ^Probe* __weak*(Probe* __weak* slot) { return slot; }(first);
  show((Probe* __strong)watch);
  (void)typeid(__weak Probe*);
  arc::retain(p);  // error: counts by hand
}
