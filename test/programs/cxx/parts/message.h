#pragma once
#include <cstdio>
struct Message {
  template <class T> Message& operator<<(const T&) { std::printf("value "); return *this; }
  template <class T> Message& operator<<(T* const&) { std::printf("pointer "); return *this; }
};
