// The Object that holds another library's object in a pool.
#include "ClassName.h"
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
const ForeignReference* asBox(const Object* object) {
  const ForeignReference sample;
  return vtableOf(object) == vtableOf(&sample) ? static_cast<const ForeignReference*>(object)
                                               : nullptr;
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

bool claimBox(const void* root) noexcept {
  const ForeignReference* box = asBox(reinterpret_cast<const Object*>(poolTop.handOff));
  if (!box || box->root != root)
    return false;
  poolTop.handOff = 0;
  unbox(box);
  return true;
}

} // namespace arc::detail
