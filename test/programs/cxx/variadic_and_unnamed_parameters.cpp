// A list that ends in nil, and a coroutine's unnamed parameter, draw no warning.
#include <coroutine>
#include <cstdarg>
#include "probe.h"
#include "task.h"
static void showAll(Probe* first, ...) {
  va_list rest;
  va_start(rest, first);
  for (Probe* p = first; p; p = va_arg(rest, Probe*)) show(p);
  va_end(rest);
}
static Task hold(Probe*) { co_return; }
int main() {
  Probe* p = new Probe("a");
  showAll(p, p, (Probe*)nullptr);
  hold(p);
}
// prints: +a =a =a -a
