// Virtual calls and factories across files.
#include "shapes.h"

#include "../harness.h"

#include <vector>

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<Ptr<Shape>> shapes;
  for (int i = 0; i < size; ++i) {
    Ptr<Shape> box = makeBox(random.below(50), 3);
    shapes.push_back(i % 3 ? makeGroup(std::move(box), makeBox(i % 7, 2)) : std::move(box));
  }
  bench::Checksum sum = 0;
  for (int pass = 0; pass < 4; ++pass) {
    for (const Ptr<Shape>& shape : shapes)
      sum += shape->area();
    for (int i = pass; i < size; i += 2)
      shapes[i] = shapes[i]->scaled(shapes[i], 2);
  }
  return sum;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
