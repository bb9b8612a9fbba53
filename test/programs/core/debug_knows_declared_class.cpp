// The reports know an object whose class had a slot, named by an alias, before it was defined.
// flags: --arc-debug
#include "probe.h"
@class Widget;
using WidgetPtr = Widget*;
struct Bus { WidgetPtr first; };
struct Widget : arc::Object { Widget* window; };
int main() {
  __weak Widget* weak;
  { Widget* root = new Widget; root->window = root; weak = root; }
  std::printf("%zu ", arc::debug::checkLeaks(std::tmpfile()));
  weak->window = nullptr;
}
// prints: 1
