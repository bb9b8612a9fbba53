// The cycles that docs/blocks.md and docs/refusals.md show.
#include <arc/arc.h>

struct Button : arc::Object {
  void arm();
  void draw();

  void (^onClick)();
  void (^action)();
  int clicks = 0;
};

void Button::arm() {
  onClick = ^{ ++clicks; }; // warning: capturing 'this' strongly
}

void wire(Button* button) {
  button->action = ^{ button->draw(); }; // warning: capturing 'button' strongly

  __weak auto weak = button;
  button->action = ^{
    auto strong = weak;
    if (!strong) return;
    strong->draw();
  };
}
