// The library converts what it takes out of a range or a pair, where no argument can be adapted.
#pragma once

#include "model/Model.h"
#include "plan/Operation.h"

namespace arc_rewrite {

/// For an iterator or pair whose slots become a class of the user's, or whose function pointers
/// become a `std::function`.
std::optional<LendElements> lendingFor(const Model& model, const Call& call,
                                       const Call::Argument& argument);

} // namespace arc_rewrite
