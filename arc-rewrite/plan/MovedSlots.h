// Tells whether other code uses the slot that an expression moves from.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

/// The value without its conversions, if it moves from a strong slot. Otherwise null.
const clang::Expr* movedSlotIn(const Unit& unit, const clang::Expr* value);

/// The operand of the `std::move` or cast.
const clang::Expr* slotBehind(const clang::Expr* moved);

/// The variable or field that is moved, if no call can take its storage away. Otherwise null.
const clang::ValueDecl* lastingSlotOf(const clang::Expr* moved);

/// Whether the part is a slot that could be the moved one, given as lastingSlotOf() does.
bool mayBeSameSlot(const clang::Stmt* part, const clang::ValueDecl* moved);

/// Whether the code could take the slot's value, by any name or in a call.
bool mayRead(const clang::Stmt* code, const clang::ValueDecl* moved);

bool isSpelledAs(const Unit& unit, const clang::Expr* code, const clang::Expr* slot);

/// Whether the code takes the slot's value, by the same spelling.
bool surelyReads(const Unit& unit, const clang::Stmt* code, const clang::Expr* slot);

bool names(const clang::Stmt* code, const clang::VarDecl* variable);

} // namespace arc_rewrite
