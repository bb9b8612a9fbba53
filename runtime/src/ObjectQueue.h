// A first-in, first-out queue of objects, fit for a constant-initialised thread-local.
#pragma once

#include <arc/runtime/object.h>

#include <cstdlib>
#include <utility>

namespace arc::detail {

/// One object needs no memory, so a chain can be dropped when there is none. The links are not kept
/// in the objects, whose words must stay valid for code that still has an unretained pointer.
class ObjectQueue {
public:
  bool empty() const noexcept { return front_ == nullptr; }

  /// False if memory has run out.
  bool push(const Object* object) noexcept {
    if (empty()) {
      front_ = object;
      return true;
    }
    if ((!first_ || last_->end == Chunk::capacity) && !addChunk())
      return false;
    last_->objects[last_->end++] = object;
    return true;
  }

  const Object* pop() noexcept { return std::exchange(front_, first_ ? popChunked() : nullptr); }

private:
  struct Chunk {
    static constexpr unsigned capacity = 126;

    Chunk* next;
    unsigned begin;
    unsigned end;
    const Object* objects[capacity];
  };

  bool addChunk() noexcept {
    auto* chunk = static_cast<Chunk*>(std::malloc(sizeof(Chunk)));
    if (!chunk)
      return false;
    chunk->next = nullptr;
    chunk->begin = chunk->end = 0;
    (first_ ? last_->next : first_) = chunk;
    last_ = chunk;
    return true;
  }

  const Object* popChunked() noexcept {
    const Object* object = first_->objects[first_->begin++];
    if (first_->begin == first_->end)
      std::free(std::exchange(first_, first_->next));
    return object;
  }

  const Object* front_ = nullptr;
  Chunk* first_ = nullptr;
  Chunk* last_ = nullptr;
};

} // namespace arc::detail
