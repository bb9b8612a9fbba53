// Works out every operation that a translation unit needs, with every count in place.
#pragma once

#include "plan/Operation.h"
#include "plan/Variables.h"

namespace arc_rewrite {

struct Plan {
  /// May refuse the program.
  explicit Plan(const Model& model);

  /// Whether the function or block could still fail after it has computed its result.
  [[nodiscard]] bool mayThrowOnExit(const clang::Decl* function) const;
  /// The expressions of some types whose transfers change a count.
  [[nodiscard]] llvm::DenseSet<const clang::Expr*>
  countedExpressions(bool (*isWanted)(clang::QualType)) const;

  const Model& model;
  Flows flows;
  Variables variables;
  /// In the order in which they nest.
  std::vector<Operation> operations;

private:
  mutable llvm::DenseMap<const clang::Decl*, bool> throwsOnExit_;
};

} // namespace arc_rewrite
