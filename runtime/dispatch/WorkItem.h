// A block on its way to a queue. libdispatch gets only a function and a context, so it never sees a
// block, and the host compiler needs none.
#pragma once

#include "Schedulable.h"

#include <arc/runtime/strong.h>

#include <cstdint>

namespace arc::gcd {

class WorkItem final : public Object {
public:
  /// How the item is tied to its group, if it has one.
  enum class Role : std::uint8_t { Member, Notification };

  /// Gives the context for run().
  static void* submit(Queue* queue, WorkBlock* block, Access access = Access::Shared,
                      Group* group = nullptr, Role role = Role::Member);

  /// Releases the block and its captures before it returns, so they die on the queue.
  static void run(void* context) noexcept;

private:
  WorkItem(NativeQueue& queue, WorkBlock& block, Access access, Group* group, Role role)
      : queue_(&queue), block_(&block), group_(group), access_(access), role_(role) {}

  Strong<NativeQueue> queue_;
  Strong<WorkBlock> block_;
  Strong<Group> group_;
  Access access_;
  Role role_;
};

} // namespace arc::gcd
