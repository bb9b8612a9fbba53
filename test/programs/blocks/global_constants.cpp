// A global literal is a constant, so a static that holds one is ready before any dynamic initialiser.
#include "probe.h"
using Action = void (^)();
extern Action later, table[];
struct Holder { static Action member; };
static int first = (later(), table[1](), Holder::member(), 1);
Action later = ^{ say("later"); };
Action table[] = {nullptr, ^{ say("table"); }};
Action Holder::member = ^{ say("member"); };
constexpr Action constant = ^{ say("constant"); };
auto deduced = ^{ say("deduced"); };
auto text = @"a long string";
int main() {
  deduced();
  std::printf("%zu ", text->length());
  static constexpr Action local = ^{ constant(); };
  local();
  say(arc::debug::storage(constant));
}
// flags: -std=c++17
// prints: later table member deduced 13 constant global
