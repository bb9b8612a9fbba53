// A deduced copy of a `copy` property is a plain strong slot.
#include <utility>
#include "probe.h"
struct Text : Probe { using Probe::Probe; Text* copy() const { return new Text("copy"); } };
struct Form { @property (copy) Text* text; };
int main() { Form form; form.text = new Text("t"); auto pair = std::make_pair(form.text, 1); std::printf("%d ", pair.first == form.text); }
// prints: +t +copy -t 1 -copy
