// When a result can be returned with no hand-off, and when its hand-off has to wait.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

class Returns {
public:
  explicit Returns(const Plan& plan);

  /// Whether anything is destroyed or released between computing the result and leaving.
  bool hasCleanups(const Flow& result);

  /// Whether a slot that outlives the call holds the result, as with a getter.
  bool isHeldElsewhere(const Flow& result, Source source);

private:
  bool hasLocalCleanups(const clang::Decl* function);

  const Plan& plan_;
  /// The full expressions that hold an object for a call, perhaps only for a field of it.
  llvm::DenseSet<const clang::Expr*> holding_;
  llvm::DenseMap<const clang::Decl*, bool> localCleanups_;
};

} // namespace arc_rewrite
