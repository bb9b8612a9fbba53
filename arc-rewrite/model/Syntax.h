// Small questions about the shape of statements and expressions.
#pragma once

#include <clang/AST/Expr.h>
#include <llvm/ADT/STLFunctionalExtras.h>

namespace arc_rewrite {

/// The operand of an `&` or `*` of this kind, or null if the expression is something else.
const clang::Expr* operandOf(const clang::Expr* expression, clang::UnaryOperatorKind kind);

/// The variable that an lvalue is, or null.
const clang::VarDecl* variableOf(const clang::Expr* lvalue);

/// The pointer through which an lvalue such as `node->pair.first` is reached, or null.
const clang::Expr* pointerToOwner(const clang::Expr* lvalue);

/// The managed pointer that the expression converts to a pointer to a plain base class, or null.
const clang::Expr* beforePlainBase(const clang::Expr* expression);

/// Without parentheses around it, this would part two arguments.
bool isComma(const clang::Expr* expression);

/// For an expression as it was written, without what is implicit around it.
bool isBracedList(const clang::Expr* written);

/// For a type as it was declared.
bool isDecltypeAuto(clang::QualType type);
/// False for null, or a block.
bool returnsDecltypeAuto(const clang::Decl* function);

/// Whether a function has static variables, counting those of its closures and local classes.
bool hasStatics(const clang::DeclContext* scope);

/// Searches a statement, but not the bodies of the closures in it.
bool anyPart(const clang::Stmt* statement, llvm::function_ref<bool(const clang::Stmt*)> matches);

bool isCoroutine(const clang::Decl* function);

/// Whether a coroutine could be suspended, and resumed on another thread, within the statement.
bool suspends(const clang::Stmt* statement);

} // namespace arc_rewrite
