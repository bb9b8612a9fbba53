// Extensions that need a plain pointer, or no cleanup, where the output has neither.
#include "probe.h"
Probe* make();
Probe* slot;
void store(Probe* p) { __atomic_store_n(&slot, p, __ATOMIC_SEQ_CST); } // refused
void swap(Probe* p) { __sync_bool_compare_and_swap(&slot, nullptr, p); } // refused
Probe* forward() { [[clang::musttail]] return make(); } // refused
void invoke() { show(__builtin_invoke(make)); } // refused
void jump() { { Probe* p = make(); asm goto("" : : : : out); } out:; } // refused
