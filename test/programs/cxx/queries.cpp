// Unevaluated operands make nothing, and rewritten comparisons and literal suffixes are calls.
#include <compare>
#include <cstddef>
#include <typeinfo>
#include "probe.h"
static Probe* operator""_probe(const char* name, std::size_t) { return new Probe(name); }
struct Key { bool operator==(Probe* p) const { show(p); return true; } };
struct Entry { int rank; Probe* probe; auto operator<=>(const Entry&) const = default; };
template <class T> concept Linked = requires(T p) { p->next = p; new Probe("never"); };
template <Probe* none> Probe* constant() { return none; }
int main() {
  __weak Probe* w;
  static_assert(sizeof("never"_probe) == sizeof w && noexcept(w->next) && Linked<Probe*>);
  static_assert(offsetof(Entry, probe) == alignof(Probe*) && !__is_class(Probe*));
  Entry entry{1, "a"_probe};
  w = entry.probe;
  std::printf("%d ", typeid(entry.probe) == typeid(Probe*));
  std::printf("%d ", entry == Entry{1, w} && (w <=> entry.probe) == 0);
  std::printf("%d ", "b"_probe != Key{});
  show(constant<nullptr>());
}
// prints: +a 1 1 +b =b 0 -b =nil -a
