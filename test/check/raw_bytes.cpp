#include "probe.h"
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <istream>
#include <optional>
#include <strings.h>
#include <unistd.h>
#include <variant>

struct Record { Probe* object; };
struct Derived : Record {};
struct Loose { __unsafe_unretained Probe* object; Probe* __strong* slot; std::reference_wrapper<Probe> reference; };

union Members {
  Probe* strong;           // error: 'strong' is a strong or weak slot
  __weak Probe* weak;      // error: 'weak' is a strong or weak slot
  Probe* several[2];       // error: 'several' is a strong or weak slot
  void (^block)();         // error: 'block' is a strong or weak slot
  Derived record;          // error: 'record' holds a strong or weak slot
  struct {
    Probe* inner;          // error: 'inner' is a strong or weak slot
    int number;
  } unnamed;
  __unsafe_unretained Probe* unretained;
  Loose loose;
};
struct Tagged {
  union {
    Probe* object;         // error: 'object' is a strong or weak slot
    int number;
  };
  std::variant<Probe*, int> variant;
  std::optional<Probe*> optional;
};
template <class T> union Maybe {
  T value;                 // error: 'value' is a strong or weak slot
};
Maybe<int> number;
Maybe<Probe*> object;      // note: in instantiation of 'Maybe<Probe *>'

void overwrite(Record& a, Derived* d, Probe* p, Loose& loose, std::istream& in, char* bytes) {
  Probe* slots[2];
  __weak Probe* weak;
  std::array<Probe*, 2> fixed;
  std::memcpy(&a, d, sizeof a);                   // error: 'memcpy' would overwrite
  memmove(slots, slots + 1, sizeof p);            // error: 'memmove' would overwrite
  memset(&weak, 0, sizeof weak);                  // error: 'memset' would overwrite
  memset(static_cast<void*>(d), 0, sizeof *d);    // error: 'memset' would overwrite
  memset(&fixed, 0, sizeof fixed);                // error: 'memset' would overwrite
  memset(fixed.data(), 0, sizeof fixed);          // error: 'memset' would overwrite
  bzero(&p, sizeof p);                            // error: 'bzero' would overwrite
  __builtin_memcpy(&a, d, sizeof a);              // error: would overwrite
  std::fread(&a, sizeof a, 1, stdin);             // error: 'fread' would overwrite
  read(0, &a, sizeof a);                          // error: 'read' would overwrite
  in.read(reinterpret_cast<char*>(&a), sizeof a); // error: 'read' would overwrite
  a = std::bit_cast<Record>(0L);                  // error: a bit cast would make 'Record'
  d = (Derived*)std::malloc(sizeof *d);           // error: 'malloc' gives bytes
  (void)static_cast<Probe**>(calloc(2, 8));       // error: 'calloc' gives bytes

  __unsafe_unretained Probe* plain[2];
  memset(plain, 0, sizeof plain);
  memcpy(&loose, &loose, sizeof loose);
  memcpy(bytes, &a, sizeof a);
  memset(&d, 0, sizeof d);
  memset(&p->name, 0, sizeof p->name);
  (void)std::bit_cast<long>(p);
  (void)static_cast<Probe* __unsafe_unretained*>(calloc(2, 8));
}

template <class T> struct Allocator {
  T* allocate(std::size_t count) { return static_cast<T*>(std::malloc(count * sizeof(T))); }
};
template struct Allocator<Probe*>;

void atOffset(Probe* (&slots)[2]) {
  std::memset((char*)slots + 8, 0, 8);           // error: would overwrite
}
struct Tail { Probe* owner; int hits; };
void plainTail(Tail& tail) { std::memset((char*)&tail + sizeof(Probe*), 0, sizeof(int)); }
