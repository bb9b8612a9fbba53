// Where a function can have guards and a prologue, and whether leaving it can throw.
#pragma once

#include "model/Model.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

/// A guard is not a literal type, so a `constexpr` function cannot have one.
bool allowsGuards(const clang::Decl* function);

/// By its exception specification, written or implied.
bool mayThrow(const Unit& unit, const clang::FunctionDecl* function);

/// Whether a local or temporary in the statement has a destructor or cleanup that may throw.
bool hasThrowingDestructor(const Unit& unit, const clang::Stmt* statement);

/// The statement that a function's or block's prologue goes at the top of.
const clang::Stmt* prologueScope(const clang::Decl* function);

/// Whether a place is out of sight of the prologue of the parameter's function.
bool isOutsidePrologueScope(const Unit& unit, const clang::VarDecl* parameter,
                            clang::SourceLocation where);

/// Whether this use of a parameter is out of sight of the prologue, as in a member initialiser.
bool isOutsidePrologueScope(const Unit& unit, const clang::Expr* use);

bool hasManagedThis(const clang::FunctionDecl* function);
/// Whether a coroutine's parameter is a plain pointer whose object must last.
bool isHeldByFrame(const Model& model, const clang::ParmVarDecl* parameter);
/// Whether this defines a coroutine that must hold `this` or such a parameter.
bool needsFrame(const Model& model, const clang::FunctionDecl* function);

} // namespace arc_rewrite
