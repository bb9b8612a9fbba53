// Expressions that give a managed pointer with no known owner.
#include "probe.h"
void use(Probe* p) {
  __unsafe_unretained Probe* unretained = p;
  show(__atomic_load_n(&unretained, __ATOMIC_SEQ_CST)); // refused
  show((Probe*){p}); // refused
}
