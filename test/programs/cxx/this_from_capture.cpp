// `this` stays alive for a call from a lambda, even if the callee destroys the lambda.
#include "probe.h"
#include <functional>
std::function<void()> pending;
struct Job : Probe {
  using Probe::Probe;
  void start() { pending = [this] { finish(); }; }
  void finish() {
    pending = nullptr;
    say("finishing");
  }
};
int main() {
  (new Job("a"))->start();
  pending();
  say("end");
}
// prints: +a finishing -a end
