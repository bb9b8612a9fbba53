// Finds the runtime's own declarations in a parse of the output.
#pragma once

#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclCXX.h>

namespace arc_rewrite {

/// Null if there is no such member, or no scope.
template <class Wanted>
const Wanted* memberOf(const clang::DeclContext* scope, llvm::StringRef name) {
  return scope ? scope->lookup(&scope->getParentASTContext().Idents.get(name)).find_first<Wanted>()
               : nullptr;
}

/// Whether the type is a managed pointer, in the source's form or in the output's.
inline bool isManagedPointerOrSlot(clang::QualType type) {
  const clang::CXXRecordDecl* slot = type->getAsCXXRecordDecl();
  return slot
             ? isInRuntimeNamespace(slot) && llvm::is_contained({"Strong", "Weak"}, slot->getName())
             : isManagedPointer(type);
}

} // namespace arc_rewrite
