// Keys and places that mean the same in every source of a project.
#pragma once

#include "cycles/Classes.h"
#include "parse/Unit.h"

#include <clang/AST/DeclCXX.h>

namespace arc_rewrite {

/// Of a class, or of a slot. That of a function stands for its result.
std::string keyOf(const Unit& unit, const clang::NamedDecl* declaration);

FileLine fileLineOf(const Unit& unit, clang::SourceLocation location);

bool isOfRuntime(const Unit& unit, const clang::Decl* declaration);

/// The class that a managed pointer names. Null for other types, blocks and the runtime's classes.
const clang::CXXRecordDecl* usersClassOf(const Unit& unit, clang::QualType pointer);

} // namespace arc_rewrite
