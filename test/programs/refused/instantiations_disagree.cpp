// No one text gives each of these instantiations its own meaning.
#include "probe.h"
#include "task.h"

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <utility>

struct ByValue { void take(Probe*); };
struct ByReference { template <class T> void take(T&& slot) { show(slot); } };
struct Storing { template <class T> void take(T&& slot) { std::exchange(slot, nullptr); } };

template <class Taker> void giveWeak(Taker taker, Probe* probe) {
  taker.take(probe->peer); // refused
}
template void giveWeak(ByValue, Probe*);
template void giveWeak(ByReference, Probe*);

template <class Taker> void giveStrong(Taker taker, Probe* probe) {
  taker.take(probe->next); // refused
}
template void giveStrong(ByValue, Probe*);
template void giveStrong(Storing, Probe*);

template <class Slot> void storeOne(Slot& slot, Probe* probe) {
  slot = probe->next ? std::move(probe->next) : nullptr; // refused
}
void storeBoth(Probe* probe) {
  storeOne(probe->next, probe);
  storeOne(probe->peer, probe);
}

struct Handle { Handle(Probe*); };
template <class Function> void callConverting(Function function, Probe* probe) {
  function(probe->next); // refused
}
template void callConverting(void (*)(Probe*&), Probe*);
template void callConverting(void (*)(Handle), Probe*);

template <class Function> void callForwarding(Function function, Probe* probe) {
  function(probe->next); // refused
}
void forwardOrStore(Probe* probe) {
  callForwarding(std::bind(show, std::placeholders::_1), probe);
  callForwarding([](Probe*& slot) { slot = nullptr; }, probe);
}

struct OverloadedMaker {
  Probe* operator()(Probe*) const;
  Probe* operator()(int) const;
};
template <class Function> void forEach(Function function, Probe* __strong* slots) {
  std::for_each(slots, slots + 1, function); // refused
}
void adaptOrStore(Probe* __strong* slots) {
  forEach(OverloadedMaker(), slots);
  forEach([](Probe*& slot) { slot = nullptr; }, slots);
}

template <class Taker> Task giveMoved(Taker taker, Probe* probe) {
  taker.take(std::move(probe->next));
  taker.take(std::move(probe)), co_await std::suspend_never(); // refused
}
template Task giveMoved(ByValue, Probe*);
template Task giveMoved(ByReference, Probe*);

struct Consumed : arc::Object { Consumed* init(); };
struct Kept : arc::Object { void init(); };
template <class T> void start(T& object) {
  object.init(); // refused
}
template void start(Consumed&);
template void start(Kept&);

struct Quiet : arc::Object { void ping(); };
struct Answering { int ping(); };
template <class Pointer> auto ping(Pointer& pointer) {
  return pointer->ping(); // refused
}
void pingBoth(__weak Quiet* quiet, Answering* answering) {
  ping(quiet);
  ping(answering);
}

struct GivesNothing { void get(Probe**); };
struct GivesTruth { bool get(Probe**); };
template <class Source> void fetch(Source source, Probe* probe) {
  source.get(&probe);
  (void)source.get(&probe);
  source.get(&probe), show(probe); // refused
}
template void fetch(GivesNothing, Probe*);
template void fetch(GivesTruth, Probe*);

template <class T> struct Result { Result(T); };
struct Json { Json(std::nullptr_t); Json(std::initializer_list<Json>); };
template <class R> R nothing() {
  return nullptr; // refused
}
template Result<Probe*> nothing();
template Json nothing();

struct Moving { Probe*&& get(); };
struct Making { Probe* get(); };
void reset(Probe*&&);
template <class Source> void resetFrom(Source source) {
  reset(source.get()); // refused
}
template void resetFrom(Moving);
template void resetFrom(Making);

template <class T> struct Box { T value; };
template <class T> void copyValue(Box<T> box) {
  decltype(auto) copy = box.value; // refused
}
void copyBoth() {
  copyValue(Box<int>());
  copyValue(Box<__unsafe_unretained Probe*>());
}

struct Owning { using Pointer = Probe*; };
struct Borrowing { using Pointer = __unsafe_unretained Probe*; };
template <class Policy> struct Link {
  typename Policy::Pointer next; // refused
};
Link<Owning> owning;
Link<Borrowing> borrowing;
