// A __block variable may await its value.
#include <coroutine>
#include <string>
#include "probe.h"
#include "task.h"
struct Text : std::suspend_never { std::string await_resume() { return "text"; } };
struct Word : std::suspend_never { const char* await_resume() { return "word"; } };
struct Made : std::suspend_never { Probe* await_resume() { return new Probe("made"); } };
Task run() {
  __block Probe* strong = co_await Made();
  __block __weak Probe* weak = co_await Made();
  ^{ show(strong), show(weak); }();
  __block auto deduced = co_await Text();
  __block std::string copied = co_await Text();
  __block std::string direct(co_await Text());
  __block std::string braced{co_await Text()};
  __block std::string joined = (co_await Text()) + "s";
  __block std::string converted = co_await Word();
  __block std::string listed = {co_await Word(), 2};
  ^{ for (const std::string& each : {deduced, copied, direct, braced, joined, converted, listed}) say(each.c_str()); }();
}
int main() { run(); }
// prints: +made +made -made =made =nil text text text text texts word wo -made
