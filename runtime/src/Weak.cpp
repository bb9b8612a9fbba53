// Weak stores and reads, on top of weak cells.
#include "Bias.h"
#include "ClassName.h"
#include "Counting.h"
#include "Stop.h"
#include "WeakCell.h"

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
  return (word & ~payloadMask) | weakFlag | cell->offset();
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

/// A biased object needs no lock, because no other thread can drop it without revoking the tag.
bool retainIfBiased(const WeakCell* cell, WeakHandle handle) {
  BiasRecord* record = threadBias;
  if (!enterBias(record, cell->biasTag()))
    return false;
  const Word seen = cell->isUnlocked(handle) ? loadWord(cell->object()) : 0;
  const bool countable = seen >= oneReference && !isCountFull(seen);
  if (countable)
    __atomic_store_n(ObjectAccess::word(cell->object()), seen + oneReference, __ATOMIC_RELEASE);
  leaveBias(record);
  return countable;
}

[[gnu::noinline]] bool retainUnderLock(WeakCell* cell, WeakHandle handle) {
  if (!cell->lock(handle))
    return false;
  const bool retained = tryRetain(cell->object());
  cell->unlock(handle);
  return retained;
}

} // namespace

WeakHandle makeWeakHandle(const Object* object, const void* pointer) noexcept {
  const Word word = loadWord(object);
  if ((word & dyingFlag) || isDropped(word))
    return 0;
  if (!ObjectAccess::allowsWeakReference(const_cast<Object*>(object)))
    stopOnWeakStore(object, "its allowsWeakReference() returned false");
  const std::ptrdiff_t displacement =
      static_cast<const char*>(pointer) - reinterpret_cast<const char*>(object);
  for (const WeakCell* cell = firstCell(word); cell; cell = cell->next())
    if (cell->displacement() == displacement)
      return cell->handle();
  return addCell(object, displacement)->handle();
}

void* retainThroughHandle(WeakHandle handle) noexcept {
  WeakCell* cell = WeakCell::of(handle);
  if (!retainIfBiased(cell, handle) && !retainUnderLock(cell, handle))
    return nullptr;
  Object* object = cell->object();
  if (ARC_DETAIL_LIKELY(ObjectAccess::retainWeakReference(object)))
    return reinterpret_cast<char*>(object) + cell->displacement();
  releaseVisibly(object);
  return nullptr;
}

void stopOnNilWeak(const char* file, unsigned line) noexcept {
  stop("%s:%u: a weak pointer is nil, but its object is needed here", file, line);
}

void stopOnNilWeak() noexcept { stop("a weak pointer is nil, but its object is needed"); }

} // namespace arc::detail
