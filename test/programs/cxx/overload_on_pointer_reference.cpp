// A slot passed to an overload set that tells pointers apart still picks the pointer overload.
#include "parts/message.h"
#include "probe.h"
int main() {
  Probe* a = new Probe("a");
  a->peer = a->next = new Probe("b");
  Message() << a << a->next << a->peer << 1;
}
// prints: +a +b pointer pointer pointer value -a -b
