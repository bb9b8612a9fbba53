#include "probe.h"
#include <functional>
#include <map>
#include <vector>

using Block = void (^)();
struct Button : arc::Object {
  Button() : block(^{ draw(); }) {}              // warning: capturing 'this' strongly
  void draw();
  void setAction(Block action);
  void set_action(Block action);
  void onClick(std::function<void()> action);
  void settle(Block action);
  void listen(std::function<void()> action) { listeners.push_back(std::move(action)); }
  void relay(Block action) { listen(action); }
  void addEach(Block action) { action(); }
  void members();

  Block block;
  __weak Block weakBlock;
  std::function<void()> function;
  std::vector<std::function<void()>> listeners;
  std::map<int, Block> table;
  Button* child;
  __weak Button* parent;
};

void Button::members() {
  block =                                        // note: the closure is stored here
      ^{ draw(); };                              // warning: [-Warc-retain-cycle] // note: __weak auto weak = this;
  function = [this] { draw(); };                 // warning: capturing 'this'
  function = [self = this] { self->draw(); };    // warning: capturing 'self'
  child->child->block = ^{ draw(); };            // warning: capturing 'this'
  listeners.emplace_back([this] {});             // warning: capturing 'this'
  table[1] = ^{ draw(); };                       // warning: capturing 'this'
  Block named = ^{ draw(); };                    // warning: capturing 'this'
  block = named;

  __weak Button* weak = this;
  block = ^{ if (Button* strong = weak) strong->draw(); };
  function = [weak] { weak->draw(); };
  function = [&] { draw(); };
  parent->block = ^{ draw(); };
  weakBlock = named;
  Button* other = child;
  block = ^{ other->draw(); };
}

void outside(Button* button, Button* other) {
  button->block = ^{ button->draw(); };          // warning: capturing 'button'
  button->function = [=] { button->draw(); };    // warning: capturing 'button'
  button->setAction(^{ button->draw(); });       // warning: capturing 'button'
  button->set_action(^{ button->draw(); });      // warning: capturing 'button'
  button->child->onClick([button] {});           // warning: capturing 'button'
  button->listen([button] {});                   // warning: capturing 'button'
  button->relay(^{ button->draw(); });           // warning: capturing 'button'

  button->block = ^{ other->draw(); };
  button->function = [&button] { button->draw(); };
  button->settle(^{ button->draw(); });
  button->addEach(^{ button->draw(); });
  Button* moving = button;
  moving = other;
  button->block = ^{ moving->draw(); };
  delete other;                                  // error: 'delete' would destroy
}

struct Panel : Button {
  struct Row { int id; Block action; };
  struct WeakRow { int id; __weak Block action; };
  void fill(bool flag) {
    block = flag ? ^{ draw(); } : block;           // warning: capturing 'this'
    block = flag ? nullptr : ^{ draw(); };         // warning: capturing 'this'
    list = {nullptr, ^{ draw(); }};                // warning: capturing 'this'
    table = {{1, ^{ draw(); }}};                   // warning: capturing 'this'
    rows.push_back({1, ^{ draw(); }});             // warning: capturing 'this'
    Block held = ^{ draw(); };
    weakRow = {1, held};
  }
  std::vector<Block> list;
  std::vector<Row> rows;
  WeakRow weakRow;
};

void sharedVariables(Button* button) {
  __block Block assigned;
  assigned = ^{ assigned(); };                     // warning: capturing 'assigned'
  __block Block initialised = ^{ initialised(); }; // warning: capturing 'initialised' // note: clear it
  __block std::vector<Block> list;
  list.push_back(^{ list.front()(); });            // warning: capturing 'list'

  __block Block ends;
  ends = ^{ ends(); ends = nullptr; };
  __block Block cleared = ^{ cleared(); };
  cleared = nullptr;
  __block __weak Block weak;
  Block strong = ^{ weak(); };
  weak = strong;
  __block Button* broken = button;
  broken->block = ^{ broken->draw(); broken = nullptr; };
}
