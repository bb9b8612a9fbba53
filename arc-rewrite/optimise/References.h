// Every use of the dialect's functions, including those that library templates make. A function's
// convention can change only if all its callers are known.
#pragma once

#include "optimise/PlanIndex.h"

namespace arc_rewrite {

class References {
public:
  explicit References(const PlanIndex& index) : index_(index) {}

  /// The calls and constructions, unless the function is also used in some other way.
  std::optional<llvm::ArrayRef<const clang::Expr*>>
  onlyCallsOf(const clang::FunctionDecl* function);

private:
  class Finder;
  struct Uses {
    llvm::SmallVector<const clang::Expr*, 2> calls;
    bool hasOthers = false;
  };

  const PlanIndex& index_;
  /// Filled on the first question, since that takes a walk over the library's instantiations.
  std::optional<llvm::DenseMap<const clang::FunctionDecl*, Uses>> uses_;
};

} // namespace arc_rewrite
