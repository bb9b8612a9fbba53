// The pointers that a library outside the standard calls through, in the templates that are used.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Type.h>
#include <llvm/ADT/DenseSet.h>

namespace arc_rewrite {

class IndirectCalls {
public:
  explicit IndirectCalls(const Unit& unit);

  /// A function and a pointer to it count as the same.
  [[nodiscard]] bool isCalled(clang::QualType callable) const;

private:
  llvm::DenseSet<const clang::Type*> called_;
};

} // namespace arc_rewrite
