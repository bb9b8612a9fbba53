// Puts adapters around callables. An argument in a template has one text for all instantiations,
// which may give it anything from a member pointer to a number.
#pragma once

#include "plan/Callables.h"
#include "plan/PlanBuilder.h"

#include <llvm/ADT/MapVector.h>

namespace arc_rewrite {

class Adapters {
public:
  Adapters(const Model& model, PlanBuilder& builder)
      : model_(model), callables_(model), builder_(builder) {}

  void note(const clang::Expr* expression, const Call& call, bool inInstantiation);
  /// Once every instantiation has been noted.
  void finish();

private:
  /// An argument in one instantiation.
  struct Use {
    const clang::Expr* call = nullptr;
    std::size_t index = 0;
    clang::QualType type;
    AdaptCallable::Subject subject = {};
    std::optional<AdaptCallable::Form> form;
    bool dependsOnIt = false;
  };

  void setPlainObjectsApart(llvm::MutableArrayRef<Use> uses) const;
  void addForSubject(clang::SourceRange range, llvm::ArrayRef<Use> uses,
                     AdaptCallable::Subject subject);

  const Model& model_;
  Callables callables_;
  PlanBuilder& builder_;
  /// The copies that make by-value arguments, which are no uses of their own.
  llvm::DenseSet<const clang::Expr*> copies_;
  /// The arguments whose adapters depend on no template parameter.
  llvm::DenseSet<clang::SourceRange> settled_;
  llvm::MapVector<clang::SourceRange, llvm::SmallVector<Use, 1>> uses_;
};

} // namespace arc_rewrite
