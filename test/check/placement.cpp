#include "probe.h"

ARC_RETURNS_RETAINED int number();               // error: before a function that returns a managed
ARC_RETURNS_NOT_RETAINED Probe* variable;        // error: before a function that returns a managed
void plain(ARC_CONSUMED int* number);            // error: before a managed pointer parameter
void (*pointer)(ARC_CONSUMED Probe*);            // error: in a function's own declaration
ARC_RETURNS_RETAINED Probe* make();
ARC_RETURNS_RETAINED auto trailing() -> Probe*;
ARC_RETURNS_RETAINED auto deduced() { return make(); }
template <class T> ARC_RETURNS_RETAINED T* generic(ARC_CONSUMED T* value);
void eat(ARC_CONSUMED Probe*);
void eat(ARC_CONSUMED Probe* p) {}

void pools(bool flag) {
  @autoreleasepool for (;;) {}                   // error: before a statement in braces
  if (flag) @autoreleasepool { say("branch"); }
  ARC_AUTORELEASEPOOL {}
  @property Probe* local;                        // error: before a field
}

struct Text : arc::Object { Text* copy() const; };
struct Title : Text {};
struct Fields {
  @property (readonly) Probe* unknown;           // error: unknown property attribute 'readonly'
  @property (weak, strong) Probe* storage;       // error: both 'weak' and 'strong'
  @property (atomic, nonatomic) Probe* threads;  // error: both 'atomic' and 'nonatomic'
  @property (strong) __weak Probe* qualified;    // error: both 'strong' and '__weak'
  @property (assign) int number;                 // error: before a field that is a managed pointer
  @property (copy) Probe* uncopyable;            // error: has no such member
  @property static Probe* shared;                // error: before a field
  @property Probe* bare;
  @property (strong, retain, nonatomic) Probe *synonyms, *second;
  @property (weak) __weak Probe* agrees;
  ARC_PROPERTY(copy) Title* inherited;
  @property (copy) void (^block)();
};
