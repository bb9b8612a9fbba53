#include "probe.h"

struct Base : arc::Object {
  virtual Probe* get();
  ARC_RETURNS_RETAINED virtual Probe* make();
  virtual Probe* copy();
  virtual void eat(ARC_CONSUMED Probe* p);
  virtual void see(Probe* p);
  virtual void fill(Probe** out);
};

struct Differs : Base {
  ARC_RETURNS_RETAINED Probe* get() override;      // error: returns its result owned // fixed: Probe* get()
  Probe* make() override;                          // error: unowned // fixed: ARC_RETURNS_RETAINED Probe* make()
  ARC_RETURNS_NOT_RETAINED Probe* copy() override; // error: returns its result unowned
  void eat(Probe* p) override;                     // error: consuming // fixed: (ARC_CONSUMED Probe* p)
  void see(ARC_CONSUMED Probe* p) override;        // error: consuming // fixed: (Probe* p)
  void fill(Probe* __strong* out);                 // error: give both the same qualifier
};

struct Agrees : Base {
  ARC_RETURNS_NOT_RETAINED Probe* get() override;
  ARC_RETURNS_RETAINED Probe* make() override;
  ARC_RETURNS_RETAINED Probe* copy() override;
  void eat(ARC_CONSUMED Probe* p) override;
  void fill(Probe* __autoreleasing* out) override;
};
Probe* Agrees::make() { return nullptr; }
void Agrees::eat(Probe* p) {}
ARC_RETURNS_RETAINED Probe* Base::copy() { return nullptr; }

Probe* late(Probe* p);                             // note: the first declaration is here
ARC_RETURNS_RETAINED Probe* late(Probe* p);        // error: write this annotation there
Probe* late(ARC_CONSUMED Probe* p);                // error: write this annotation there
ARC_RETURNS_RETAINED ARC_RETURNS_NOT_RETAINED Probe* both();  // error: cannot be both
