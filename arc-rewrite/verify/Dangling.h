// Library templates are not rewritten, so one may keep a plain pointer to a result that it lets
// die.
#pragma once

#include "parse/Unit.h"
#include "verify/Objections.h"

#include <clang/AST/Decl.h>

namespace arc_rewrite {

/// Finds where an instantiation outside the dialect stores or returns the plain pointer of an
/// arc::Strong temporary. Each is blamed on the user's line that led to the instantiation.
std::vector<Objection> findDanglingPointers(const Unit& output,
                                            llvm::ArrayRef<clang::FunctionDecl*> instantiations,
                                            UserLines& lines);

} // namespace arc_rewrite
