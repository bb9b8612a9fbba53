// Lets one source build both as the dialect and, with -DNATIVE, as Clang's own blocks.
#pragma once

#include <cstdio>

#ifdef NATIVE
#include <Block.h>
#define KEEP(...) Block_copy(__VA_ARGS__)
#define DROP(block) Block_release(block)
#else
#include <arc/arc.h>
#define KEEP(...) (__VA_ARGS__)
#define DROP(block) ((block) = nullptr)
#endif

// Prints each construction, copy and destruction. A copy's generation is one more than its source's.
struct Trace {
  explicit Trace(const char* name) : name(name) { print("make"); }
  Trace(const Trace& other) : name(other.name), generation(other.generation + 1) { print("copy"); }
  Trace& operator=(const Trace&) = delete;
  ~Trace() { print("destroy"); }

  void print(const char* event) const { std::printf("%s %s.%d\n", event, name, generation); }

  const char* name;
  int generation = 0;
};
