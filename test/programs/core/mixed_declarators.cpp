// Declarators that share their specifiers, and specifiers in any order.
#include "probe.h"
using Pointer = Probe*;
typedef Probe *Alias, *Row[2];
struct Fields { Probe *one, **link, *many[2], *get(); };
Probe* Fields::get() { return one; }
const static Probe* first = new Probe("first");
Probe const* const second = new Probe("second");
extern Probe* declared;
Probe* declared;
int main() {
  Probe *a = new Probe("a"), **pointer = &a, *b, &object = *a;
  Pointer c = a, d{b}, e(a);
  Alias f = {};
  Row row{};
  Fields fields{};
  fields.one = *pointer;
  for (Probe *i = a, *j = b; i != j; i = j) show(i);
  decltype(fields.one) copy = fields.get();
  struct Probe* elaborated = &object;
  a = c = e = copy = elaborated = fields.one = nullptr;
  show(d); show(f); show(row[1]); show(declared);
  say(first->name); say(second->name);
}
// prints: +first +second +a =a -a =nil =nil =nil =nil first second -second -first
