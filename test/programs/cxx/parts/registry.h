#pragma once
#include <arc/arc.h>
#include <vector>
template <class T> std::vector<T*>& registry() {
  static std::vector<T*> all;
  return all;
}
void registerNumber();
