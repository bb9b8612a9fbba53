#include "probe.h"
#include <functional>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using Watch = __weak Probe*;
using Pointer = Probe*;
__weak int* number;                      // error: applies only to a managed pointer // fixed: int* number;
__strong int count;                      // error: applies only to a managed pointer
Mark* __unsafe_unretained mark;          // error: applies only to a managed pointer
__weak std::vector<Probe*> list;         // error: applies only to a managed pointer
std::vector<__weak Mark*> marks;         // error: applies only to a managed pointer
Probe** __weak outer;                    // error: applies only to a managed pointer
class __weak Misplaced {};               // error: qualifies nothing here
__weak auto deduced = 1;                 // error: applies only to a managed pointer
__weak Probe* __strong both;             // error: already '__weak' // fixed: __weak Probe* both;
__weak __unsafe_unretained Probe* two;   // error: already '__weak'
__strong Watch contradicts;              // error: already '__weak'
Probe* volatile changing;                // error: cannot be 'volatile'
__weak Probe* __weak same;
__weak Watch agrees;
__weak Pointer added;
__weak Probe *first, *second, **pointer, *several[2];
__weak auto watched = first;
__strong decltype(watched) held = watched;
void (^__weak block)(int);
__weak void (^before)(int);
auto trailing() -> Probe* __strong*;

template <class T> struct Watcher {
  __weak T* target;                      // error: applies only to a managed pointer
  T* __weak after;                       // error: applies only to a managed pointer
};
template <class T> struct Bare { __weak T target; };
Watcher<Probe> good;
Watcher<int> bad;                        // note: in instantiation of 'Watcher<int>'
Bare<Probe*> bare;

__autoreleasing Probe* global;           // error: a static variable cannot be // fixed: Probe* global;
struct Holder {
  Probe* __autoreleasing field;          // error: a field cannot be
  __autoreleasing Probe* row[2];         // error: a field cannot be
  Probe* __autoreleasing* out;
};
std::vector<__autoreleasing Probe*> pooled;  // error: a template argument cannot be
std::function<void(Probe* __autoreleasing*)> filler;

void captures(Probe** out) {
  static __autoreleasing Probe* kept;    // error: a static variable cannot be
  __block __autoreleasing Probe* shared; // error: a '__block' variable cannot be
  __autoreleasing Probe* local;
  [local] {}();                          // error: a captured variable cannot be
  [=] { show(local); }();                // error: a captured variable cannot be
  ^{
    show(local);                         // error: a captured variable cannot be
    *out = nullptr;                      // error: cannot capture the out-parameter 'out'
  }();
  [&] { show(local); }();
  [copy = local, out] { *out = copy; }();
  ^(Probe** own) { *own = nullptr; }(out);
}

template <class T> using Set = std::set<T>;
std::set<__weak Probe*> keys;                    // error: a weak key
std::multimap<Watch, int> byAlias;               // error: a weak key
std::unordered_set<Probe* __weak> hashed;        // error: a weak key
std::unordered_multimap<Watch, int> manyHashed;  // error: a weak key
Set<Watch> throughAlias;                         // error: a weak key
std::set<std::pair<Watch, int>> inPair;          // error: a weak key
std::map<Probe*, __weak Probe*> values;
std::unordered_set<__unsafe_unretained Probe*> unretained;

template <Probe* Value> struct Fixed {};
Fixed<nullptr> none;
extern Probe object;                             // error: cannot be a static variable
Fixed<&object> some;                             // error: a template argument cannot hold

void casts(Probe* p, __weak Probe* slot) {
  [weak = (__weak Probe*)p] {};                  // error: a cast's result is no slot
  [weak = static_cast<Probe* __weak>(p)] {};     // error: a cast's result is no slot
  static_cast<Probe* __weak&>(slot) = p;
}
void deducedKeys(__weak Probe* (&slots)[2]) {
  std::set deduced(slots, slots + 2);            // error: a weak key
}
