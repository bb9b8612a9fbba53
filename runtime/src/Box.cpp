// The Object that holds another library's object in a pool.
#include "ClassName.h"
#include "PoolStack.h"
#include "Stop.h"

#include <arc/runtime/counting.h>
#include <arc/runtime/foreign.h>
#include <arc/runtime/pool.h>

namespace arc::detail {
namespace {

struct ForeignReference final : Object {
  ForeignReference() : Object(Immortal()) {}
  ForeignReference(void* root, void (*release)(void*) noexcept) : root(root), release(release) {}
  ~ForeignReference() override {
    if (root)
      release(root);
  }

  mutable void* root = nullptr;
  void (*release)(void*) noexcept = nullptr;
};

/// Compares vtables, since the object's class may have been compiled without RTTI.
bool isBoxOf(const Object* object, const void* root) {
  const ForeignReference sample;
  return object && vtableOf(object) == vtableOf(&sample) &&
         static_cast<const ForeignReference*>(object)->root == root;
}

} // namespace

const Object* newBox(void* root, void (*release)(void*) noexcept) noexcept {
  const Object* box = new (std::nothrow) ForeignReference(root, release);
  if (!box)
    stop("out of memory for an autorelease pool");
  return box;
}

void unbox(const Object* box) noexcept {
  static_cast<const ForeignReference*>(box)->root = nullptr;
  releaseVisibly(box);
}

bool claimBox(const void* root, std::size_t mark) noexcept {
  const auto* box = reinterpret_cast<const Object*>(poolTop.handOff);
  if (poolTop.handOff != noDrainScheduled && isBoxOf(box, root)) {
    poolTop.handOff = 0;
  } else {
    box = poolTop.size == mark ? nullptr : handOffAbove(mark);
    if (!isBoxOf(box, root))
      return false;
    --poolTop.size;
  }
  unbox(box);
  return true;
}

} // namespace arc::detail
