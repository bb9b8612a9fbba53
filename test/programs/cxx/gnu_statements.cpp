// Inputs of asm, typeof, compound literals of classes and computed gotos keep their counts.
#include "probe.h"
struct Box { Probe* held; };
int main() {
  Probe* a = new Probe("a");
  a->peer = a;
  asm volatile("" : : "r"(a), "r"(a->peer), "r"(new Probe("input")) : "memory");
  __weak __typeof__(a) w = __extension__ a;
  __builtin_prefetch(a->next);
  show(((Box){new Probe("literal")}).held);
  void* target = &&done;
  goto *target;
done:
  show(w);
}
// prints: +a +input -input +literal =literal -literal =a -a
