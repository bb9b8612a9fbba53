// The temporaries that finding a weak receiver takes last until the end of the full expression.
#include "probe.h"
struct Target : Probe { using Probe::Probe; void run() { say("called"); } };
struct Link : Probe { Link(const char* name, Target* to) : Probe(name), to(to) {} __weak Target* to; };
int main() {
  Target* target = new Target("t");
  (new Link("a", target))->to->run();
  say("end");
}
// prints: +t +a called -a end -t
