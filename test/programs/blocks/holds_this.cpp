// Using a member holds this. A running block survives the clearing of its own slot.
// flags: -Wno-arc-retain-cycle
#include "probe.h"
struct Request : Probe {
  Request() : Probe("request") {}
  void (^done)();
  void start() { done = ^{ done = nullptr; say("finishing"); say(name); }; }
};
int main() {
  __unsafe_unretained Request* raw;
  { Request* request = new Request; request->start(); raw = request; }
  say("waiting");
  raw->done();
  say("end");
}
// prints: +request waiting finishing request -request end
