// libdispatch's interface, for managed objects that each wrap one of its own. It names nothing from
// libdispatch's headers, whose types have the same names and are not counted.
#pragma once

#include <arc/runtime/block_pointer.h>
#include <arc/runtime/config.h>
#include <arc/runtime/object.h>

#include <cstddef>
#include <cstdint>

struct timespec;

namespace arc::gcd {

/// A queue or a source.
class ARC_DETAIL_EXPORT Suspendable : public Object {
protected:
  using Object::Object;
  Suspendable() = default;
};

class ARC_DETAIL_EXPORT Queue : public Suspendable {
protected:
  using Suspendable::Suspendable;
  Queue() = default;
};

class ARC_DETAIL_EXPORT Source : public Suspendable {
protected:
  Source() = default;
};

class ARC_DETAIL_EXPORT Group : public Object {
protected:
  Group() = default;
};

class ARC_DETAIL_EXPORT Semaphore : public Object {
protected:
  Semaphore() = default;
};

struct QueueAttributes {
  bool isConcurrent;
  bool startsInactive;
};
inline constexpr QueueAttributes concurrentQueue{true, false};
inline constexpr QueueAttributes inactiveSerialQueue{false, true};
inline constexpr QueueAttributes inactiveConcurrentQueue{true, true};

enum class SourceType : std::uint8_t { DataAdd, DataOr, DataReplace, Read, Write, Signal, Timer };

// NOLINTBEGIN(readability-identifier-naming): these are libdispatch's names.
#pragma GCC visibility push(default)

/// What <arc/dispatch.h> makes global.
namespace api {

using dispatch_object_t = Suspendable*;
using dispatch_queue_t = Queue*;
using dispatch_source_t = Source*;
using dispatch_group_t = Group*;
using dispatch_semaphore_t = Semaphore*;
using dispatch_block_t = BlockPointer<void>;
using dispatch_queue_attr_t = const QueueAttributes*;
using dispatch_source_type_t = SourceType;
using dispatch_time_t = std::uint64_t;
using dispatch_once_t = std::intptr_t;

enum qos_class_t : std::uint8_t {
  QOS_CLASS_BACKGROUND = 0x09,
  QOS_CLASS_UTILITY = 0x11,
  QOS_CLASS_DEFAULT = 0x15,
  QOS_CLASS_USER_INITIATED = 0x19,
  QOS_CLASS_USER_INTERACTIVE = 0x21,
};

dispatch_time_t dispatch_time(dispatch_time_t when, std::int64_t delta);
dispatch_time_t dispatch_walltime(const timespec* when, std::int64_t delta);

// Queues

dispatch_queue_t dispatch_queue_create(const char* label, dispatch_queue_attr_t attributes);
dispatch_queue_t dispatch_queue_create_with_target(const char* label,
                                                   dispatch_queue_attr_t attributes,
                                                   dispatch_queue_t target);
dispatch_queue_t dispatch_get_global_queue(std::intptr_t priority, std::uintptr_t flags);
/// The main thread's run loop serves it.
dispatch_queue_t dispatch_get_main_queue();
/// Runs the main thread's run loop until the program exits.
[[noreturn]] void dispatch_main();

const char* dispatch_queue_get_label(dispatch_queue_t queue);
void dispatch_queue_set_specific(dispatch_queue_t queue, const void* key, void* context,
                                 void (*destructor)(void*));
void* dispatch_queue_get_specific(dispatch_queue_t queue, const void* key);
void* dispatch_get_specific(const void* key);
void dispatch_assert_queue(dispatch_queue_t queue);
void dispatch_assert_queue_not(dispatch_queue_t queue);

void dispatch_activate(dispatch_object_t object);
void dispatch_suspend(dispatch_object_t object);
void dispatch_resume(dispatch_object_t object);
void dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t target);

// Counting is automatic.
void dispatch_retain(const Object*) = delete;
void dispatch_release(const Object*) = delete;

// Work. Each item runs in a pool of its own.

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_sync(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_barrier_sync(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block);
void dispatch_apply(std::size_t iterations, dispatch_queue_t queue,
                    BlockPointer<void, std::size_t> block);
void dispatch_once(dispatch_once_t* predicate, dispatch_block_t block);

// Groups and semaphores. A wait gives zero unless it timed out.

dispatch_group_t dispatch_group_create();
void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block);
void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block);
void dispatch_group_enter(dispatch_group_t group);
void dispatch_group_leave(dispatch_group_t group);
std::intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout);

dispatch_semaphore_t dispatch_semaphore_create(std::intptr_t value);
std::intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t timeout);
std::intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore);

// Sources. One is cancelled when it dies, and releases its handlers once it is cancelled.

dispatch_source_t dispatch_source_create(dispatch_source_type_t type, std::uintptr_t handle,
                                         std::uintptr_t mask, dispatch_queue_t queue);
void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler);
void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler);
void dispatch_source_set_registration_handler(dispatch_source_t source, dispatch_block_t handler);
void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start,
                               std::uint64_t interval, std::uint64_t leeway);
void dispatch_source_merge_data(dispatch_source_t source, std::uintptr_t value);
void dispatch_source_cancel(dispatch_source_t source);
std::intptr_t dispatch_source_testcancel(dispatch_source_t source);
std::uintptr_t dispatch_source_get_data(dispatch_source_t source);
std::uintptr_t dispatch_source_get_handle(dispatch_source_t source);
std::uintptr_t dispatch_source_get_mask(dispatch_source_t source);

} // namespace api

#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)

} // namespace arc::gcd
