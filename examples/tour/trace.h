// A managed class that says when it is born and when it dies.
#pragma once
#include <arc/arc.h>

#include <cstdio>

struct Traced : arc::Object {
  explicit Traced(const char* name) : name(name) { std::printf("%s is born\n", name); }
  ~Traced() override { std::printf("%s dies\n", name); }

  const char* name;
};

inline const char* nameOf(Traced* object) { return object ? object->name : "nil"; }
