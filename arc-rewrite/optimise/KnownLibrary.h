// What the standard library's common functions may do. Their bodies cannot tell: Clang sees plain
// pointers in them, which need no code to overwrite or destroy.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Decl.h>

#include <optional>
#include <vector>

namespace arc_rewrite {

/// Whether it is the standard library's, the compiler's or the runtime's.
bool isLibrary(const Unit& unit, const clang::Decl* declaration);

/// If a library function is quiet provided that the user's functions that it calls are, those
/// functions.
std::optional<std::vector<const clang::FunctionDecl*>>
callbacksIfQuiet(const Unit& unit, const clang::FunctionDecl* function);

/// `push_back` and its kin on a container of strong slots, after which it has its argument.
bool appendsItsArgument(const clang::FunctionDecl* function);

} // namespace arc_rewrite
