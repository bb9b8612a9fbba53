// GCC 12 runs an await in a branch of `?:` even if that is skipped, once a call surrounds the
// whole. So where the whole initialises a plain local, each branch gives its own reference.
#pragma once

#include "plan/Plan.h"

#include <llvm/ADT/DenseSet.h>

namespace arc_rewrite {

class AwaitedChoices {
public:
  /// Refuses those that a call would have to surround.
  explicit AwaitedChoices(const Plan& plan);

  [[nodiscard]] bool isOwned(const clang::Expr* value) const { return owned_.contains(value); }
  [[nodiscard]] bool isBranch(const clang::Expr* value) const { return branches_.contains(value); }

private:
  void retainInBranches(const clang::Expr* value);

  llvm::DenseSet<const clang::Expr*> owned_;
  llvm::DenseSet<const clang::Expr*> branches_;
};

} // namespace arc_rewrite
