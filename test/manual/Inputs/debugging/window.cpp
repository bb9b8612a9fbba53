#include <arc/arc.h>
#include <vector>

struct Button : arc::Object {
  void (^onClick)();
};

struct Window : arc::Object {
  std::vector<Button*> children;
  void add(Button* child) { children.push_back(child); }
  void close() {}
};

int main() {
  Window* window = new Window;
  Button* button = new Button;
  window->add(button);
  button->onClick = ^{ window->close(); };
}
