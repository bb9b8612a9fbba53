// A first-in, first-out queue of objects, fit for a constant-initialised thread-local.
#pragma once

#include "Stop.h"

#include <arc/runtime/object.h>

#include <cstdlib>

namespace arc::detail {

/// It holds no memory while it is empty. The links are not kept in the objects, whose words must
/// stay valid for code that still has an unretained pointer.
class ObjectQueue {
public:
  bool empty() const noexcept { return first_ == nullptr; }

  void push(const Object* object) noexcept {
    if (empty() || last_->end == Chunk::capacity)
      addChunk();
    last_->objects[last_->end++] = object;
  }

  const Object* pop() noexcept {
    Chunk* chunk = first_;
    const Object* object = chunk->objects[chunk->begin++];
    if (chunk->begin == chunk->end) {
      first_ = chunk->next;
      std::free(chunk);
    }
    return object;
  }

private:
  struct Chunk {
    static constexpr unsigned capacity = 126;

    Chunk* next;
    unsigned begin;
    unsigned end;
    const Object* objects[capacity];
  };

  void addChunk() noexcept {
    auto* chunk = static_cast<Chunk*>(std::malloc(sizeof(Chunk)));
    if (!chunk)
      stop("out of memory for the queue of objects that wait to be destroyed");
    chunk->next = nullptr;
    chunk->begin = chunk->end = 0;
    (empty() ? first_ : last_->next) = chunk;
    last_ = chunk;
  }

  Chunk* first_ = nullptr;
  Chunk* last_ = nullptr;
};

} // namespace arc::detail
