#include "optimise/Optimise.h"

#include "optimise/Passes.h"

namespace arc_rewrite {

void optimise(Plan& plan) {
  Facts facts(plan);
  // Conventions come first, since they decide what there is to borrow, and moves take what is left.
  for (const auto pass : {skipHandOffs, borrowInLambdas, borrowVariables, placeBlocks,
                          borrowTemporaries, moveValues, moveIntoFields})
    pass(facts);
  llvm::append_range(plan.operations, facts.index.takeAdded());
}

} // namespace arc_rewrite
