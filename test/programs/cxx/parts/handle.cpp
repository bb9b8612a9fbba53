#include "handle.h"
class Handle : public Probe { public: Handle() : Probe("handle") {} };
Handle* openHandle() { return arc::autoreleaseReturnValue(new Handle); }
