// What the rules about other libraries' counted objects have in common.
#pragma once

#include "check/Rule.h"

#include <llvm/ADT/Twine.h>

namespace arc_rewrite {

/// Such as `ARC_CONVENTIONS(GObject, "owned: g_file_dup");`.
inline std::string conventionLine(const clang::CXXRecordDecl* root, const llvm::Twine& clauses,
                                  const llvm::Twine& name) {
  return ("ARC_CONVENTIONS(" + usualNameOf(root) + ", \"" + clauses + ": " + name + "\");").str();
}

/// A `T**` that the function's body stores through, and that the convention does not describe.
const clang::ParmVarDecl* undescribedOutParameter(const clang::FunctionDecl* function,
                                                  const ForeignConvention& convention);
/// Asks for a line that names `described`.
std::string undescribedOutMessage(const clang::ParmVarDecl* slot,
                                  const clang::FunctionDecl* described,
                                  const clang::CXXRecordDecl* root);

/// The class of a struct's first field, or null.
inline const clang::CXXRecordDecl* firstMemberOf(const clang::CXXRecordDecl* record) {
  record = record ? record->getDefinition() : nullptr;
  return record && record->getNumBases() == 0 && !record->isDynamicClass() && !record->field_empty()
             ? record->field_begin()->getType()->getAsCXXRecordDecl()
             : nullptr;
}

} // namespace arc_rewrite
