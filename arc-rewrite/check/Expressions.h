// Questions about expressions that several rules ask.
#pragma once

#include <clang/AST/Expr.h>
#include <llvm/ADT/STLFunctionalExtras.h>

namespace arc_rewrite {

/// `nullptr`, `0` or `arc::nil`, whatever it is cast to.
bool isNull(clang::ASTContext& context, const clang::Expr* expression);

/// The operand of a cast, with the type that the cast converts from.
const clang::Expr* convertedOperand(const clang::CastExpr* cast);

/// Steps through parentheses, casts, copies, `std::move` and wrappers such as `std::function`.
const clang::Expr* originOf(const clang::Expr* expression);

/// The managed object that the expression gives to a `std::unique_ptr` of a plain base, or null.
const clang::Expr* ownedThroughPlainBase(const clang::Expr* expression);

/// Visits the statement and all that running it may evaluate, default arguments included.
void forEachEvaluated(const clang::Stmt* root, llvm::function_ref<void(const clang::Stmt*)> visit);

/// Something that a closure has its own copy of.
struct CapturedValue {
  /// Null for `this`.
  const clang::ValueDecl* variable;
  /// In the capture list, or at the first use.
  clang::SourceLocation where;
};
/// All that a block captures, or what a lambda captures by copy. Nothing for other expressions.
llvm::SmallVector<CapturedValue> capturesOf(const clang::Expr* closure);

} // namespace arc_rewrite
