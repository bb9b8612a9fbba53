// Every use of the dialect's functions, including those that library templates make. A function's
// convention can change only if all its callers are known. The same goes for the uses of a field.
#pragma once

#include "optimise/PlanIndex.h"

namespace arc_rewrite {

class References {
public:
  explicit References(const PlanIndex& index) : index_(index) {}

  /// The calls and constructions, unless the function is also used in some other way.
  std::optional<llvm::ArrayRef<const clang::Expr*>>
  onlyCallsOf(const clang::FunctionDecl* function);

  /// Whether no code of the program does more with the field than initialise and read it.
  bool isOnlyRead(const clang::FieldDecl* field);

private:
  class Finder;
  struct Uses {
    llvm::SmallVector<const clang::Expr*, 2> calls;
    bool hasOthers = false;
  };

  struct Found {
    llvm::DenseMap<const clang::FunctionDecl*, Uses> functions;
    llvm::DenseSet<const clang::Decl*> changeableFields;
  };

  const Found& found();

  const PlanIndex& index_;
  /// Filled on the first question, since that takes a walk over the library's instantiations.
  std::optional<Found> found_;
};

} // namespace arc_rewrite
