// The calls that need more than holding their arguments.
#pragma once

#include "model/Conventions.h"

namespace arc_rewrite {

/// Whether the expression reads a weak slot, with nothing done to the value but casts and `?:`.
bool comesFromWeakSlot(const Unit& unit, const clang::Expr* expression);

/// The weak slot through which a member function or block is called directly, or null.
const clang::Expr* weakReceiver(const Unit& unit, const clang::CallExpr* call);
/// The same, if the call is `void`.
const clang::Expr* skippableReceiver(const Unit& unit, const clang::Expr* call);

/// Whether the call could release something while it still needs what it was given by reference.
bool mayRelease(const Call& call);

/// Whether this is a call with a managed receiver or argument, which a temporary may have to hold.
bool holdsArguments(const clang::Expr* expression);
/// The same, or its own value may need one.
bool makesManagedTemporary(const Unit& unit, const clang::Expr* expression);

/// The call of an `explicit` conversion to a managed pointer that a cast makes, or null. Nothing
/// but the cast can make that call, so the cast stands for it.
const clang::CallExpr* explicitConversionIn(const clang::Expr* cast);

/// Whether a block is given to an algorithm, whose copies of it need not take it to the heap.
bool isLent(const Call& call, const Call::Argument& argument);

/// Whether this calls a conversion function that the text does not name.
bool isImpliedConversion(const clang::Expr* expression);

/// How many arguments each variant of a call has with one of these texts, if that is the same.
std::optional<unsigned> countArgumentsAmong(llvm::ArrayRef<const clang::Expr*> variants,
                                            const llvm::DenseSet<clang::SourceRange>& texts);

/// Whether the argument is the address of a slot that an out-parameter is written back to.
bool isWrittenBack(const Unit& unit, const Call& call, const Call::Argument& argument);

/// The runtime tracks some calls by thread, so it refuses one that a coroutine could suspend in.
bool refuseIfItSuspends(const Unit& unit, const clang::Expr* call, llvm::StringRef trait);

/// If the call consumes something, the arguments that could throw before the callee has it.
llvm::SmallVector<const clang::Expr*, 2> argumentsThatRiskLeak(const Unit& unit, const Call& call);

} // namespace arc_rewrite
