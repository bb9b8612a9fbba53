// Finds where code that has not opted in keeps a managed pointer that it does not count.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/DeclCXX.h>

namespace arc_rewrite {

/// These need not be instantiated, or have a field of the type, to own an object of it.
bool ownsItsArguments(const clang::CXXRecordDecl* record);

/// Whether the type stores a managed pointer that is spelled with a `*`, and so stays plain. One
/// that is a template argument as a whole has become an owning type, and a foreign one is its
/// library's to count.
bool storesPlainPointer(const clang::ASTContext& context, clang::QualType type);

/// Whether the result is a standard class with such pointers, which its caller would take for
/// slots.
bool returnsPlainPointers(const clang::FunctionDecl* function);

/// The variable whose plain pointer this part of the function puts in a closure or a bound call
/// that may outlive the function, or null.
const clang::ValueDecl* plainPointerKeptBy(const Unit& unit, const clang::Stmt* part,
                                           const clang::FunctionDecl* function);

} // namespace arc_rewrite
