// The end of an object's life: destruction, with its depth limit and its checks.
#include "ClassName.h"
#include "Counting.h"
#include "ObjectQueue.h"
#include "Shadow.h"
#include "Stop.h"
#include "Watcher.h"
#include "WeakCell.h"

#include <arc/runtime/constructing.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/object.h>

#include <cstddef>
#include <utility>

namespace arc::detail {
namespace {

constexpr std::size_t deepestNesting = 256;
constexpr std::size_t deepestNestingIfHeld = 1024;
constexpr std::size_t deepestNestingWithoutMemory = 2048;

/// A destructor that is running.
struct Frame {
  const Frame* outer;
  std::size_t depth; ///< How many are running, with this one.
  const Object* object;
  Vtable vtable; ///< Its class, which ~Object can no longer ask the object for.
};

constexpr Frame noFrame{};

struct Destructions {
  const Frame* innermost = &noFrame;
  ObjectQueue waiting;
};

ARC_DETAIL_THREAD_LOCAL Destructions destructions;

ARC_DETAIL_INLINE void runDestructor(const Object* object, std::size_t depth, Word watched) {
  const Frame frame{destructions.innermost, depth + 1, object, vtableOf(object)};
  destructions.innermost = &frame;
  if (watched)
    watcher->dispose(object);
  else
    delete object;
  destructions.innermost = frame.outer;
}

void runPostponedDestructor(const Object* object, std::size_t depth) {
  runDestructor(object, depth, loadWord(object) & watchedFlag);
}

/// Does nothing unless this is the outermost release.
[[gnu::cold, gnu::noinline]] void destroyWaiting() {
  while (destructions.innermost == &noFrame && !destructions.waiting.empty())
    runPostponedDestructor(destructions.waiting.pop(), 0);
}

/// Whether a running destructor has given out `this`. The object that is about to wait may be what
/// holds it, and would then outlive it.
bool isDyingObjectHeld() {
  for (const Frame* frame = destructions.innermost; frame != &noFrame; frame = frame->outer)
    if (loadWord(frame->object) >= 2 * oneReference)
      return true;
  return false;
}

[[gnu::noinline]] void postpone(const Object* object) {
  const bool mustNotWait =
      destructions.innermost->depth < deepestNestingIfHeld && isDyingObjectHeld();
  if (!mustNotWait && destructions.waiting.push(object))
    return;
  // With no memory for the queue, going deeper is the only way to get some back.
  if (destructions.innermost->depth >= deepestNestingWithoutMemory)
    stop("out of memory for the objects that wait to be destroyed");
  runPostponedDestructor(object, destructions.innermost->depth);
}

[[noreturn, gnu::noinline]] void stopOnOverRelease(const Object* object, Word word) {
  if (word & stackFlag)
    stop("a stack object of class %s was released more often than it was retained",
         ClassName(object).text());
  // Its memory may have been freed, so its class cannot be asked for.
  stop("the object at %p was released again during or after its destruction",
       static_cast<const void*>(object));
}

[[noreturn, gnu::noinline]] void stopOnEscape(Word word) {
  if (word & dyingFlag)
    stop("a strong reference to an object of class %s outlives its destructor",
         ClassName(destructions.innermost->vtable).text());
  if (word & stackFlag)
    stop("a strong reference to a stack object outlives its scope");
  stop("a strong reference to an object of class %s outlives it: its constructor threw, or it was "
       "destroyed by other means than its last release",
       ClassName::fromSignature(constructingSignature).text());
}

/// Once this returns, no weak read will touch the object again.
void expireWeakHandles(const Object* object, Word word) {
  // The cells go last, since a reader of the shadow may be asking one for the object's tag.
  if (word & shadowedFlag)
    Shadow::generationOf(object).expire(biasTagOf(word));
  for (WeakCell* cell = firstCell(word); cell;)
    std::exchange(cell, cell->next())->expire();
}

/// Destroys an object that nothing can reach any more, or queues it if that would nest too deeply.
ARC_DETAIL_INLINE void destroy(const Object* object, Word watched = 0) {
  __atomic_store_n(ObjectAccess::word(object), oneReference | dyingFlag | watched,
                   __ATOMIC_RELAXED);
  const std::size_t depth = destructions.innermost->depth;
  if (ARC_DETAIL_UNLIKELY(depth >= deepestNesting)) {
    postpone(object);
    return;
  }
  runDestructor(object, depth, watched);
  if (ARC_DETAIL_UNLIKELY(!destructions.waiting.empty()))
    destroyWaiting();
}

[[gnu::cold, gnu::noinline]] void finishFlaggedRelease(const Object* object, Word word) {
  if (word & (dyingFlag | stackFlag))
    stopOnOverRelease(object, word);
  expireWeakHandles(object, word);
  destroy(object, watchedFlag);
}

[[gnu::noinline]] void finishLastRelease(const Object* object) {
  const Word word = loadWord(object);
  if (word & (dyingFlag | stackFlag | watchedFlag)) {
    finishFlaggedRelease(object, word);
    return;
  }
  // The handles go first: a weak read would take a dying object's count for a living one's.
  expireWeakHandles(object, word);
  destroy(object);
}

[[gnu::noinline]] void releaseShared(const Object* object, Word seen) noexcept {
  if (seen < 2 * oneReference || !storeIfBiasedByCell(object, seen, seen - oneReference))
    releaseVisibly(object);
}

} // namespace

ARC_DETAIL_THREAD_LOCAL const char* constructingSignature = nullptr;

[[gnu::noinline]] void releaseVisibly(const Object* object) noexcept {
  if (dropReference(object))
    finishLastRelease(object);
}

void releaseSlowly(const Object* object, Word seen) noexcept {
  if (ARC_DETAIL_LIKELY(isSolelyOwned(seen)))
    destroy(object);
  else
    releaseShared(object, seen);
}

void settleReferences(const Object* object) noexcept {
  expireWeakHandles(object, loadWord(object));
  // Only now is the count safe from weak reads. An immortal static may yet be stored weakly.
  const Word word = __atomic_fetch_and(ObjectAccess::word(object),
                                       ~(weakFlags | biasedFlag | payloadMask), __ATOMIC_ACQUIRE);
  if (word >= 2 * oneReference)
    stopOnEscape(word);
  if (word & watchedFlag)
    watcher->forget(object);
}

} // namespace arc::detail
