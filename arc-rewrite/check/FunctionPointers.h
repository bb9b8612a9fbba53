// The conventions that only a caller who names the function can follow.
#pragma once

#include "model/Conventions.h"

namespace arc_rewrite {

/// How the function passes ownership, to follow its name in a message. Empty if it passes none.
llvm::StringRef ownershipPassedBy(const Conventions& conventions,
                                  const clang::FunctionDecl* function);

} // namespace arc_rewrite
