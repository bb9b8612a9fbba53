// A controller owns its view. If the view owns its delegate too, neither ever dies.
#include "trace.h"

struct View : arc::Object {
  Traced* strongDelegate;
  __weak Traced* weakDelegate;
};

struct Controller : Traced {
  using Traced::Traced;
  View* view = new View;
};

int main() {
  __weak Controller* leaked;
  {
    Controller* controller = new Controller("leaky");
    controller->view->strongDelegate = controller;
    leaked = controller;
  }
  std::printf("%s is still there\n", nameOf(leaked));

  {
    Controller* controller = new Controller("fixed");
    controller->view->weakDelegate = controller;
  }

  std::puts("breaking the cycle by hand");
  leaked->view->strongDelegate = nullptr;
}
// prints: leaky is born
// prints: leaky is still there
// prints: fixed is born
// prints: fixed dies
// prints: breaking the cycle by hand
// prints: leaky dies
