#include "probe.h"

struct Record { Probe* object; };

void gotos(int n) {
  if (n == 1) goto pastWeak;    // error: skip the start of 'weak'
  if (n == 2) goto pastRecord;  // error: skip the start of 'record'
  if (n == 3) goto inPool;      // error: enter a pool
  if (n == 4) goto pastPlain;
  if (n == 5) goto end;
  { __weak Probe* weak; pastWeak:; }  // note: 'weak' is declared here
  { Record record; pastRecord:; }
  { __unsafe_unretained Probe* plain; static Probe* shared; pastPlain:; }
  @autoreleasepool {            // note: the pool starts here
  inPool:
    Probe* p;
  again:
    if (n--) goto again;
    if (n--) goto inPool;
    goto end;
  }
  goto inPool;                  // error: enter a pool
end:;
}

void cases(int n) {
  Probe* before;
  switch (n) {
  case 0: { Probe* braced; }
  case 1:
    Probe* p;
  case 2:                       // error: skip the start of 'p'
    break;
  }
  switch (Probe* head = before; n) {
  case 0:
    @autoreleasepool {
      switch (n) { case 0: default:; }
    case 1:;                    // error: enter a pool
    }
  default:;
  }
}

void computed(int n) {
  void* target = &&done;
  if (n) goto *target;
  {
    Probe* p;
    goto *target;               // error: a computed 'goto'
  }
done:;
}
