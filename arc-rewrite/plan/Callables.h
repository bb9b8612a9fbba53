// Library templates are not rewritten, so they neither hold the arguments of what they call nor
// claim its result. An adapter does both for them. A lambda or a block in a slot needs none.
#pragma once

#include "model/Model.h"
#include "plan/Operation.h"

namespace arc_rewrite {

std::optional<AdaptCallable> adapterFor(const Model& model, const Call& call,
                                        const Call::Argument& argument);

/// Whether this is `std::function::target` of a type that would be inside an adapter.
bool asksForAdaptedTarget(const Model& model, const Call& call);

/// Whether this is `std::mem_fn` of a member function that needs an adapter.
bool makesCallableFromMember(const Call& call);

} // namespace arc_rewrite
