// What queues and sources share: they can be suspended, and they run their work on a target queue.
#pragma once

#include "Mutex.h"
#include "Native.h"

#include <arc/runtime/property.h>

#include <cstdint>

namespace arc::gcd {

class NativeQueue;

/// Owns a reference to a queue or source of libdispatch. That crashes without a word on a resume
/// too many, and on the release of a suspended object, so this keeps count.
class Schedulable {
public:
  enum class Start : std::uint8_t { Active, Inactive };

  Schedulable(::dispatch_object_t native, Start start) noexcept;
  Schedulable(const Schedulable&) = delete;
  Schedulable& operator=(const Schedulable&) = delete;
  virtual ~Schedulable();

  void activate();
  void suspend();
  void resume();
  virtual void setTarget(NativeQueue* target);

  /// What precedes a resume happens before any work that acquires this address.
  virtual void* resumption() noexcept = 0;

protected:
  ::dispatch_object_t object() const noexcept { return object_; }

private:
  ::dispatch_object_t object_;
  detail::Mutex mutex_;
  std::uint64_t suspensions_ = 0;
  bool isInactive_;
};

enum class Access : std::uint8_t { Shared, Barrier };

/// Tells ThreadSanitizer, which cannot see into libdispatch, in what order work runs: a barrier,
/// and any item of a serial queue, comes between the items before it and those after it.
class Ordering {
public:
  Ordering(NativeQueue* queue, Access access) noexcept;
  Ordering(const Ordering&) = delete;
  Ordering& operator=(const Ordering&) = delete;
  ~Ordering();

private:
  template <class Step> void forEachQueue(Step step) const;

  NativeQueue* queue_;
  Access access_;
};

class NativeQueue final : public Queue, public Schedulable {
public:
  /// A global queue has no order at all, not even for barriers.
  enum class Kind : std::uint8_t { Serial, Concurrent, Global };

  NativeQueue(::dispatch_queue_t native, Kind kind, Start start, NativeQueue* target) noexcept
      : Schedulable(native, start), kind_(kind), target_(target) {}
  NativeQueue(Immortal immortal, ::dispatch_queue_t native, Kind kind) noexcept
      : Queue(immortal), Schedulable(native, Start::Active), kind_(kind) {}

  static NativeQueue& of(Queue* queue) {
    return static_cast<NativeQueue&>(required(queue, "queue"));
  }
  static NativeQueue* ofOptional(Queue* queue) { return static_cast<NativeQueue*>(queue); }

  ::dispatch_queue_t native() const noexcept { return static_cast<::dispatch_queue_t>(object()); }
  void setTarget(NativeQueue* target) override;
  void* resumption() noexcept override { return &barriersDone_; }

private:
  friend class Ordering;

  const Kind kind_;
  Atomic<NativeQueue> target_;
  // ThreadSanitizer needs only the addresses of these.
  char barriersDone_ = 0;
  char sharedItemsDone_ = 0;
};

inline ::dispatch_queue_t nativeOrNull(const NativeQueue* queue) {
  return queue ? queue->native() : nullptr;
}

} // namespace arc::gcd
