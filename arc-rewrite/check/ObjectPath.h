// Names an object by the chain of strong fields that leads to it, to tell what holds what.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>
#include <llvm/ADT/DenseSet.h>

#include <optional>

namespace arc_rewrite {

struct ObjectPath {
  /// Whether the object at this path holds, or is, the one at the other.
  [[nodiscard]] bool leadsTo(const ObjectPath& other) const;

  /// A variable, or null for `this`.
  const clang::ValueDecl* root = nullptr;
  llvm::SmallVector<const clang::ValueDecl*, 2> fields = {};
};

/// Sees through local variables that keep their first value.
class PathFinder {
public:
  explicit PathFinder(const Unit& unit) : unit_(unit) {}

  void noteAssignment(const clang::Expr* target);

  /// Of the object that an expression is or points at. An element has the path of its container.
  [[nodiscard]] std::optional<ObjectPath> pathOf(const clang::Expr* expression) const;
  [[nodiscard]] ObjectPath pathOf(const clang::ValueDecl* variable) const;

  /// The expression that gave the value.
  [[nodiscard]] const clang::Expr* sourceOf(const clang::Expr* expression) const;

private:
  [[nodiscard]] const clang::Expr* fixedValueOf(const clang::ValueDecl* declaration) const;

  const Unit& unit_;
  llvm::DenseSet<const clang::ValueDecl*> assigned_;
};

} // namespace arc_rewrite
