// Each way to initialise a slot, an array, an aggregate or a class holds its objects.
#include <initializer_list>
#include "probe.h"
using Pointer = Probe*;
struct Two { Probe* first; __weak Probe* second = first; };
struct Box { Box(Probe* p) : held(p) {} Box() : Box(new Probe("delegated")) {} Probe* held; };
struct Crate : Box { using Box::Box; };
static Probe* nothing() { return {}; }
int main() {
  { Probe* zero = NULL; Probe* braces{}; show(zero); show(braces); show(Pointer()); show(nothing()); }
  { Two two(new Probe("parentheses")); show(two.second); }
  { Two two{.first = new Probe("designated")}; show(two.second); }
  { std::initializer_list<Probe*> list = {new Probe("list")}; show(*list.begin()); }
  { Probe* row[1] = {new Probe("bound")}; auto [copy] = row; row[0] = nullptr; show(copy); }
  { Probe* row[1] = {new Probe("captured")}; auto f = [row] { show(row[0]); }; row[0] = nullptr; f(); }
  { Box box; Crate crate(new Probe("inherited")); }
  { struct View { Probe* const& p; } view{new Probe("extended")}; show(view.p); }
}
// prints: =nil =nil =nil =nil +parentheses =parentheses -parentheses +designated =designated -designated
// prints: +list =list -list +bound =bound -bound +captured =captured -captured
// prints: +delegated +inherited -inherited -delegated +extended =extended -extended
