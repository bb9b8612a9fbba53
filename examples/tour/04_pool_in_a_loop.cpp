// A pool inside a loop keeps memory flat.
#include <arc/arc.h>

#include <algorithm>
#include <cstdio>

struct Image : arc::Object {
  Image() { peak = std::max(peak, ++alive); }
  ~Image() override { --alive; }
  static inline int alive, peak;
};

void load(Image** image) { *image = new Image; }

void process() {
  Image* image;
  load(&image);
}

int main() {
  @autoreleasepool {
    for (int i = 0; i < 1000; ++i)
      process();
  }
  std::printf("one pool around the loop: %d at once\n", Image::peak);

  Image::peak = 0;
  for (int i = 0; i < 1000; ++i) {
    @autoreleasepool {
      process();
    }
  }
  std::printf("a pool in each round: %d at once\n", Image::peak);
}
// prints: one pool around the loop: 1000 at once
// prints: a pool in each round: 1 at once
