// The ends of an object's life: destruction, with its depth limit and checks, and immortality.
#include "ClassName.h"
#include "ObjectQueue.h"
#include "Stop.h"
#include "Weak.h"

#include <arc/runtime/constructing.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/object.h>

#include <cstddef>

namespace arc::detail {
namespace {

constexpr std::size_t deepestNesting = 256;

struct Destructions {
  std::size_t depth = 0;
  Vtable innermost = nullptr; ///< Its class, which ~Object can no longer ask the object for.
  ObjectQueue waiting;
};

ARC_DETAIL_THREAD_LOCAL Destructions destructions;

ARC_DETAIL_INLINE void runDestructor(const Object* object, std::size_t depth) {
  const Vtable outer = destructions.innermost;
  destructions.innermost = vtableOf(object);
  destructions.depth = depth + 1;
  delete object;
  destructions.depth = depth;
  destructions.innermost = outer;
}

[[gnu::noinline]] void destroyWaiting() {
  while (!destructions.waiting.empty())
    runDestructor(destructions.waiting.pop(), 0);
}

[[gnu::noinline]] void postpone(const Object* object) { destructions.waiting.push(object); }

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
         ClassName(destructions.innermost).text());
  if (word & stackFlag)
    stop("a strong reference to a stack object outlives its scope");
  stop("a strong reference to an object of class %s outlives it: its constructor threw, or it was "
       "destroyed by other means than its last release",
       ClassName::fromSignature(constructingSignature).text());
}

} // namespace

ARC_DETAIL_THREAD_LOCAL const char* constructingSignature = nullptr;

void destroy(const Object* object) noexcept {
  Word* word = ObjectAccess::word(object);
  const Word seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  if (ARC_DETAIL_UNLIKELY(seen & (dyingFlag | stackFlag)))
    stopOnOverRelease(object, seen);
  // The cells go first: a weak read would take the count of 1 below for a living object's.
  if (seen & weakCellMask)
    expireWeakCells(seen);
  __atomic_store_n(word, oneReference | dyingFlag, __ATOMIC_RELAXED);

  const std::size_t depth = destructions.depth;
  if (ARC_DETAIL_UNLIKELY(depth == deepestNesting))
    return postpone(object);
  runDestructor(object, depth);
  if (ARC_DETAIL_UNLIKELY(!destructions.waiting.empty()) && depth == 0)
    destroyWaiting();
}

void settleReferences(const Object* object) noexcept {
  Word* word = ObjectAccess::word(object);
  expireWeakCells(__atomic_fetch_and(word, ~weakCellMask, __ATOMIC_ACQUIRE));
  // Only now is the count safe from weak reads.
  const Word settled = __atomic_load_n(word, __ATOMIC_ACQUIRE);
  if (settled >= 2 * oneReference)
    stopOnEscape(settled);
}

void pinCount(const Object* object) noexcept {
  // Retains still raise an immortal count, so it is put back whenever it has strayed far.
  constexpr Word slack = Word{1} << 60;
  Word* word = ObjectAccess::word(object);
  Word seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (seen < immortalCount - slack || seen > immortalCount + slack)
    if (__atomic_compare_exchange_n(word, &seen, immortalCount | (seen & (oneReference - 1)), true,
                                    __ATOMIC_RELAXED, __ATOMIC_RELAXED))
      return;
}

} // namespace arc::detail
