// How functions take and return managed pointers. Every translation unit that sees a function gives
// the same answer for it.
#pragma once

#include "model/ForeignConvention.h"
#include "parse/Unit.h"

#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/DenseSet.h>

namespace arc_rewrite {

enum class Passing : std::uint8_t {
  Unowned, ///< A plain pointer. The caller holds an argument, and claims a result.
  Owned,   ///< A plain pointer that comes with a reference.
  Held,    ///< An owning type, as closures and the bare `T` of a template have.
};

/// The template that a function was instantiated or specialised from, or the function itself.
const clang::FunctionDecl* patternOf(const clang::FunctionDecl* function);
const clang::ParmVarDecl* patternOf(const clang::ParmVarDecl* parameter);

/// The same parameter in its function's definition, or null if this file has none.
const clang::ParmVarDecl* inDefinition(const clang::ParmVarDecl* parameter);

/// A constructor's result is its class.
clang::QualType resultOf(const clang::FunctionDecl* function);

/// Whether its name alone would make it return an owned object.
bool isInOwningFamily(const clang::FunctionDecl* function);
/// Whether the template wrote the parameter as `T&&`.
bool isForwarding(const clang::ParmVarDecl* parameter);

/// By its annotation, its declared convention or its name's family.
bool returnsOwned(const clang::FunctionDecl* function);
bool consumesThis(const clang::FunctionDecl* function);
bool isConsumed(const clang::ParmVarDecl* parameter);
/// What its function's declared convention says of it.
Role roleOf(const clang::ParmVarDecl* parameter);

class Conventions {
public:
  explicit Conventions(const Unit& unit);

  /// Of a function or a block. Null stands for one that is called through a pointer.
  [[nodiscard]] Passing result(const clang::Decl* function) const;
  /// Of a call, through a pointer too, or of a `new`. A floating result counts as owned.
  [[nodiscard]] bool givesOwned(const clang::Expr* expression) const;
  [[nodiscard]] Passing parameter(const clang::ParmVarDecl* parameter) const;

private:
  [[nodiscard]] Passing byType(const clang::FunctionDecl* pattern, clang::QualType type) const;

  /// Lambdas that may become function pointers or overload on pointers, and members that some
  /// instantiation makes virtual.
  llvm::DenseSet<clang::SourceLocation> plainSignatures_;
};

/// A call or a construction, with its arguments lined up against its parameters.
struct Call {
  struct Argument {
    const clang::Expr* value;
    /// Null in a call through a pointer, and for `...`.
    const clang::ParmVarDecl* parameter;
    /// Null for `...`.
    clang::QualType type;
    /// From a declared convention, where the argument is a foreign pointer or points to one.
    Role role = Role::Unstated;

    /// The value as it was before any implicit conversion to a `void*` that has a role.
    [[nodiscard]] const clang::Expr* object() const;
    [[nodiscard]] bool isConsumed() const;
  };

  /// Nothing if the expression is neither, or is still dependent.
  static std::optional<Call> of(const clang::Expr* expression);

  /// Null in a call through a pointer or a block.
  const clang::FunctionDecl* callee = nullptr;
  /// The object of a member call, or the pointer to it.
  const clang::Expr* receiver = nullptr;
  llvm::SmallVector<Argument, 4> arguments;
};

} // namespace arc_rewrite
