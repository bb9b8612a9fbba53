// Statement expressions, ?: with no middle, and variable arguments.
#include <cstdarg>
#include "probe.h"
static void showEach(int count, ...) {
  va_list arguments;
  va_start(arguments, count);
  while (count-- > 0) show(va_arg(arguments, Probe*));
  va_end(arguments);
}
int main() {
  Probe* p = ({ Probe* inner = new Probe("inner"); inner; });
  show(p->next ?: p);
  __weak Probe* w = p;
  p->next = new Probe("next");
  showEach(3, p, w, p->next);
}
// prints: +inner =inner +next =inner =inner =next -inner -next
