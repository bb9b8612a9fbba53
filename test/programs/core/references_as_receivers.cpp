// An object stays alive through a call that reaches it by a reference, or through a plain base.
#include "probe.h"
struct View;
static View* current;
struct Closable { void close(); const char* label = "label"; };
struct View : Closable, Probe {
  View() : Probe("view") {}
  void operator()() { current = nullptr; say(name); }
};
void Closable::close() { current = nullptr; say(label); }
static void use(View& view) { current = nullptr; say(view.name); }
int main() {
  current = new View; current->close();
  current = new View; (*current)();
  current = new View; use(*current);
  current = new View; View& view = *current; view();
}
// prints: +view label -view +view view -view +view view -view +view view -view
