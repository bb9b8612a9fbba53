// Local containers that only their own function can change, and where it takes things out of them.
// Anywhere else they hold their elements, whatever is called. Other functions may be lent a view.
#pragma once

#include "optimise/PlanIndex.h"

#include <set>

namespace arc_rewrite {

class PrivateContainers {
public:
  explicit PrivateContainers(const PlanIndex& index);

  /// Whether the variable is such a container, and loses no element within these tokens.
  [[nodiscard]] bool keepsElements(const clang::VarDecl* container, TokenRange during) const;

private:
  class Finder;

  /// For each container and view that is not given away. A view has no losses.
  llvm::DenseMap<const clang::VarDecl*, std::set<TokenIndex>> losses_;
};

/// A standard container whose elements are found by position.
bool isSequence(clang::QualType type);

/// The container in `container[i]`, `container.front()` and the like, or null.
const clang::Expr* containerOfElement(const clang::Expr* element);

} // namespace arc_rewrite
