// `__func__` in a skippable call names the function that it is written in.
#include "probe.h"
#include <string>
struct L : Probe { using Probe::Probe; void log(const char* s) { say(s); } };
void caller(__weak L* w) { return w->log(__func__); }
int main() { L* a = new L("a"); caller(a); }
// prints: +a caller -a
