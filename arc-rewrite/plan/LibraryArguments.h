// A library template would deduce an owning type from a managed pointer, and so could choose
// differently than the source did. These are the arguments that must be given in another form.
#pragma once

#include "model/Model.h"

namespace arc_rewrite {

/// Whether this is a `T`, `const T&` or `T&&` that its function deduces.
bool takesAnyType(const clang::ParmVarDecl* parameter);

/// Whether a template that is not rewritten takes the argument as whatever type it has, by value or
/// in order to copy it, call it or pass it on.
bool isDeducedByLibrary(const Unit& unit, const Call& call, const Call::Argument& argument);

/// The same for a `T&`, which no temporary could be given to.
bool isDeducedAsLvalue(const Unit& unit, const Call& call, const Call::Argument& argument);

/// Whether the parameter is a value that stays a plain pointer, and that the caller must hold.
bool takesPlainPointer(const Model& model, const clang::ParmVarDecl* parameter);

/// Whether the library only hands a managed pointer on, to functions that take it plain.
bool isOnlyHandedOn(const Model& model, const Call& call, const Call::Argument& argument);

/// Whether it does so by reference, and would reach the same constructors with an object that
/// converts to the pointer.
bool acceptsStandIn(const Model& model, const Call& call, const Call::Argument& argument);

/// Whether it goes to a `std::variant` in which an owning type would tie with another alternative.
bool picksAlternative(const Model& model, const Call& call, const Call::Argument& argument);

} // namespace arc_rewrite
