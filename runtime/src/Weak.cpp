// Weak stores and reads, through the shadow table or a cell.
#include "Bias.h"
#include "ClassName.h"
#include "Counting.h"
#include "Shadow.h"
#include "Stop.h"
#include "WeakCell.h"
#include "WeakHooks.h"

#include <arc/runtime/counting.h>
#include <arc/runtime/weak.h>

#include <cstddef>
#include <cstdint>

namespace arc::detail {
namespace {

[[noreturn, gnu::noinline]] void stopOnWeakStore(const Object* object, const char* cause) {
  stop("cannot form a weak reference to an object of class %s: %s", ClassName(object).text(),
       cause);
}

Word withFirstCell(Word word, WeakCell* cell) {
  cell->setNext(firstCell(word));
  return (word & ~payloadMask) | celledFlag | cell->offset();
}

/// Threads that race here may each add a cell for the same displacement, which does no harm.
[[gnu::noinline]] WeakCell* addCell(const Object* object, std::ptrdiff_t displacement) {
  Word* word = ObjectAccess::word(object);
  Word seen = loadWord(object);
  const BiasTag tag = biasTagOf(seen);
  WeakCell* cell = WeakCell::create(object, displacement, tag);
  if (!cell)
    stopOnWeakStore(object, "out of memory");
  if (storeIfBiased(tag, word, withFirstCell(seen, cell)))
    return cell;
  endBias(tag);
  // Release: whoever finds the cell through the word must see it filled in.
  while (!__atomic_compare_exchange_n(word, &seen, withFirstCell(seen, cell) & ~biasedFlag, true,
                                      __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
  }
  return cell;
}

void markShadowed(const Object* object, Word seen) {
  Word* word = ObjectAccess::word(object);
  const BiasTag tag = biasTagOf(seen);
  if (storeIfBiased(tag, word, seen | shadowedFlag))
    return;
  endBias(tag);
  // Release: whoever sees the flag must see that the generation has begun.
  __atomic_fetch_or(word, shadowedFlag, __ATOMIC_RELEASE);
}

[[gnu::noinline]] WeakHandle handleThroughCell(const Object* object, std::ptrdiff_t displacement) {
  for (const WeakCell* cell = firstCell(loadWord(object)); cell; cell = cell->next())
    if (cell->displacement() == displacement)
      return cell->handle();
  return addCell(object, displacement)->handle();
}

/// A biased object needs no lock, because no other thread can drop it without revoking the tag.
bool retainIfBiasedByCell(WeakCell* cell, Generation::Number number) {
  BiasRecord* record = threadBias;
  if (!enterBias(record, cell->biasTag()))
    return false;
  const Word seen = cell->generation().isUnlocked(number) ? loadWord(cell->object()) : 0;
  const bool countable = seen >= oneReference && !isCountFull(seen);
  if (countable)
    __atomic_store_n(ObjectAccess::word(cell->object()), seen + oneReference, __ATOMIC_RELEASE);
  leaveBias(record);
  return countable;
}

[[gnu::noinline]] void* askHook(Object* object, void* pointer) noexcept {
  if (ObjectAccess::retainWeakReference(object))
    return pointer;
  releaseVisibly(object);
  return nullptr;
}

/// For a read that has retained the object.
ARC_DETAIL_INLINE void* finishRead(Object* object, std::ptrdiff_t displacement) {
  void* pointer = reinterpret_cast<char*>(object) + displacement;
  return ARC_DETAIL_UNLIKELY(mayOverride(object, WeakHook::Retain)) ? askHook(object, pointer)
                                                                    : pointer;
}

/// `object` is asked for only once the lock has shown that it is still there.
template <class Find>
bool retainUnderLock(Generation& generation, WeakHandle handle, BiasTag tag, Find object) {
  if (!generation.lock(Generation::of(handle), tag))
    return false;
  const bool retained = tryRetain(object());
  generation.unlock(Generation::of(handle));
  return retained;
}

[[gnu::noinline]] void* readThroughCell(WeakHandle handle) noexcept {
  WeakCell* cell = WeakCell::of(handle);
  const bool retained =
      retainIfBiasedByCell(cell, Generation::of(handle)) ||
      retainUnderLock(cell->generation(), handle, cell->biasTag(), [&] { return cell->object(); });
  return retained ? finishRead(cell->object(), cell->displacement()) : nullptr;
}

[[gnu::noinline]] void* readShadowedUnderLock(WeakHandle handle, Word seen) noexcept {
  Object* object = Shadow::objectOf(handle);
  const bool retained = retainUnderLock(Shadow::generationOf(handle), handle, biasTagOf(seen),
                                        [&] { return object; });
  return retained ? finishRead(object, Shadow::displacementOf(handle)) : nullptr;
}

std::ptrdiff_t displacementOf(const void* pointer, const Object* object) {
  return static_cast<const char*>(pointer) - reinterpret_cast<const char*>(object);
}

[[gnu::noinline]] WeakHandle makeAnyHandle(const Object* object, const void* pointer,
                                           Word seen) noexcept {
  if ((seen & dyingFlag) || isDropped(seen))
    return 0;
  if (ARC_DETAIL_UNLIKELY(mayOverride(object, WeakHook::Allows))) {
    if (!ObjectAccess::allowsWeakReference(const_cast<Object*>(object)))
      stopOnWeakStore(object, "its allowsWeakReference() returned false");
    seen = loadWord(object); // The hook may have counted it.
  }
  const std::ptrdiff_t displacement = displacementOf(pointer, object);
  const WeakHandle handle = Shadow::handleFor(object, displacement);
  if (handle == 0)
    return handleThroughCell(object, displacement);
  if (!(seen & shadowedFlag))
    markShadowed(object, seen);
  return handle;
}

} // namespace

WeakHandle makeWeakHandle(const Object* object, const void* pointer) noexcept {
  // A dying object has lost the flag.
  const Word seen = loadWord(object);
  if ((seen & shadowedFlag) && !isDropped(seen) && pointer == object &&
      !mayOverride(object, WeakHook::Allows))
    return Shadow::laterHandleFor(object);
  return makeAnyHandle(object, pointer, seen);
}

void* retainThroughHandle(WeakHandle handle) noexcept {
  if (ARC_DETAIL_UNLIKELY(!Shadow::made(handle)))
    return readThroughCell(handle);
  // The arena is always readable. What is there is the object's word if the handle is good after.
  Object* object = Shadow::objectOf(handle);
  const Word seen = loadWord(object);
  if (Shadow::generationOf(handle).number() != Generation::of(handle))
    return nullptr;
  // No thread but this one can have dropped an object that still has this thread's tag.
  if (ARC_DETAIL_UNLIKELY(!retainIfBiased(object, seen)))
    return readShadowedUnderLock(handle, seen);
  return finishRead(object, Shadow::displacementOf(handle));
}

void stopOnNilWeak(const char* file, unsigned line) noexcept {
  stop("%s:%u: a weak pointer is nil, but its object is needed here", file, line);
}

void stopOnNilWeak() noexcept { stop("a weak pointer is nil, but its object is needed"); }

} // namespace arc::detail
