// A lambda in a header returns in the same way in every file, even if only one makes it a function pointer.
// with: parts/maker.cpp
#include "parts/maker.h"
int main() {
  Made* (*make)() = maker;
  make();
  useDirectly();
  std::printf("end ");
}
// prints: -made direct -made end
