#pragma once
#include <arc/arc.h>
#include <cstdio>
struct Made : arc::Object {
  ~Made() override { std::printf("-made "); }
};
inline auto maker = [] { return new Made; };
void useDirectly();
