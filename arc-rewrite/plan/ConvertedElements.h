// The library converts what it takes out of a range or a tuple, where no argument can be adapted.
#pragma once

#include "model/Model.h"
#include "plan/Operation.h"

namespace arc_rewrite {

/// For an argument whose slots become a class of the user's, or whose function pointers become a
/// `std::function`. One that may vary between instantiations keeps the types of its elements.
std::optional<LendElements> lendingFor(const Model& model, const Call& call,
                                       const Call::Argument& argument, bool mayVary);

} // namespace arc_rewrite
