// Weak stores and reads, on top of weak cells.
#include "Weak.h"

#include "Checkers.h"
#include "ClassName.h"
#include "Stop.h"
#include "WeakCell.h"

#include <arc/runtime/counting.h>
#include <arc/runtime/weak.h>

#include <cstddef>
#include <cstdint>

namespace arc::detail {
namespace {

CellOffset firstCellOffset(Word word) { return static_cast<CellOffset>(word & weakCellMask); }

WeakCell* firstCell(Word word) {
  return firstCellOffset(word) ? WeakCell::at(firstCellOffset(word)) : nullptr;
}

bool isDropped(Word word) { return word >= 0 && word < oneReference; }

[[noreturn, gnu::noinline]] void stopOnWeakStore(const Object* object, const char* cause) {
  stop("cannot form a weak reference to an object of class %s: %s", ClassName(object).text(),
       cause);
}

/// Threads that race here may each add a cell for the same displacement, which does no harm.
WeakCell* addCell(const Object* object, std::ptrdiff_t displacement, Word seen) {
  if (displacement != static_cast<std::int32_t>(displacement))
    stopOnWeakStore(object, "the base class is more than 2 GiB from arc::Object");
  WeakCell* cell = WeakCell::create(object, static_cast<std::int32_t>(displacement));
  if (!cell)
    stopOnWeakStore(object, "out of memory");
  // Release: whoever finds the cell through the word must see it filled in.
  do
    cell->setNext(firstCellOffset(seen));
  while (!__atomic_compare_exchange_n(ObjectAccess::word(object), &seen,
                                      (seen & ~weakCellMask) | cell->offset(), true,
                                      __ATOMIC_RELEASE, __ATOMIC_RELAXED));
  return cell;
}

/// Retains an object unless its last reference has gone.
bool tryRetain(const Object* object) {
  Word* word = ObjectAccess::word(object);
  Word seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  Word raised = 0;
  do {
    if (ARC_DETAIL_UNLIKELY(seen < oneReference))
      return !isDropped(seen);
    if (ARC_DETAIL_UNLIKELY(__builtin_add_overflow(seen, oneReference, &raised)))
      raised = immortalCount | (seen % oneReference);
  } while (
      !__atomic_compare_exchange_n(word, &seen, raised, true, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED));
  return true;
}

} // namespace

WeakHandle makeWeakHandle(const Object* object, const void* pointer) noexcept {
  const Word word = __atomic_load_n(ObjectAccess::word(object), __ATOMIC_ACQUIRE);
  if ((word & dyingFlag) || isDropped(word))
    return 0;
  if (!ObjectAccess::allowsWeakReference(const_cast<Object*>(object)))
    stopOnWeakStore(object, "its allowsWeakReference() returned false");
  const std::ptrdiff_t displacement =
      static_cast<const char*>(pointer) - reinterpret_cast<const char*>(object);
  for (const WeakCell* cell = firstCell(word); cell; cell = cell->next())
    if (cell->displacement() == displacement)
      return cell->handle();
  return addCell(object, displacement, word)->handle();
}

void* retainThroughHandle(WeakHandle handle) noexcept {
  WeakCell* cell = WeakCell::of(handle);
  if (!cell->lock(handle))
    return nullptr;
  Object* object = cell->object();
  void* pointer = reinterpret_cast<char*>(object) + cell->displacement();
  const bool retained = tryRetain(object);
  cell->unlock(handle);
  if (!retained)
    return nullptr;
  if (ARC_DETAIL_LIKELY(ObjectAccess::retainWeakReference(object)))
    return pointer;
  releaseVisibly(object);
  return nullptr;
}

void expireWeakCells(Word word) noexcept {
  for (WeakCell* cell = firstCell(word); cell;) {
    WeakCell* next = cell->next();
    cell->expire();
    cell = next;
  }
}

void stopOnNilWeak(const char* file, unsigned line) noexcept {
  stop("%s:%u: a weak pointer is nil, but its object is needed here", file, line);
}

void stopOnNilWeak() noexcept { stop("a weak pointer is nil, but its object is needed"); }

} // namespace arc::detail
