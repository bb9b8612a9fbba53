#include "maker.h"
void useDirectly() {
  Made* made = maker();
  std::printf(made ? "direct " : "nil ");
}
