#include "registry.h"
void registerNumber() {
  static int number;
  registry<int>().push_back(&number);
}
