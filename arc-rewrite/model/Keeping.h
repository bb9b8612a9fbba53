// Which functions keep their arguments, as far as their names tell.
#pragma once

#include <clang/AST/Decl.h>

namespace arc_rewrite {

/// Its first word is `set`, `add` or `on`.
bool isNamedAsSetter(const clang::FunctionDecl* function);

/// `push_back` and the other members by which a standard container gains an element.
bool insertsElement(const clang::FunctionDecl* function);

/// Whether the result is a standard object, such as a pair, that has the arguments in it.
bool wrapsArguments(const clang::FunctionDecl* callee);

} // namespace arc_rewrite
