// A first-in, first-out queue of objects, fit for a constant-initialised thread-local.
#pragma once

#include <arc/runtime/object.h>

#include <atomic>
#include <cstdlib>
#include <utility>

namespace arc::detail {

/// A few chunks are kept in reserve, so that objects can be dropped when there is no memory. The
/// links are not kept in the objects, whose words must stay valid for code that still has an
/// unretained pointer.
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
    static constexpr unsigned capacity = 125;

    Chunk* next;
    std::atomic<bool>* taken; ///< Null unless it is from the reserve.
    unsigned begin;
    unsigned end;
    const Object* objects[capacity];
  };

  static Chunk* allocateChunk() noexcept {
    if (auto* chunk = static_cast<Chunk*>(std::malloc(sizeof(Chunk)))) {
      chunk->taken = nullptr;
      return chunk;
    }
    constexpr unsigned reserveSize = 64;
    static Chunk reserve[reserveSize];
    static std::atomic<bool> taken[reserveSize];
    for (unsigned index = 0; index < reserveSize; ++index)
      if (!taken[index].exchange(true)) {
        reserve[index].taken = &taken[index];
        return &reserve[index];
      }
    return nullptr;
  }

  static void freeChunk(Chunk* chunk) noexcept {
    if (chunk->taken)
      *chunk->taken = false;
    else
      std::free(chunk);
  }

  bool addChunk() noexcept {
    Chunk* chunk = allocateChunk();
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
      freeChunk(std::exchange(first_, first_->next));
    return object;
  }

  const Object* front_ = nullptr;
  Chunk* first_ = nullptr;
  Chunk* last_ = nullptr;
};

} // namespace arc::detail
