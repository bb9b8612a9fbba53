#include "owner.h"
void getByHand(Owner* owner) {
  show(owner->get());
  std::printf("%zu ", arc::debug::pendingReleases());
}
