// Text included into a class or function is not passed over because its file has not opted in.
#include "probe.h"
struct Fields {
#define FIELD(name) Probe* name = new Probe(#name);
#include "parts/fields.def"
};
int main() {
  Fields fields;
#include "parts/statements.inc"
}
// prints: +one +inner -inner -one
