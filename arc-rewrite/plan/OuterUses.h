// What a block in a template uses from outside, and in which instantiations. It goes by the text,
// so that a header's block has the same captures in every file.
#pragma once

#include "parse/Unit.h"
#include "plan/Operation.h"

#include <clang/AST/Decl.h>

namespace arc_rewrite {

struct OuterUse {
  /// Null for `this`.
  const clang::VarDecl* variable = nullptr;
  /// Empty if every instantiation must hold it.
  std::vector<UseGuards> usedIf;
  /// False if an instantiation could drop all the uses, and the capture list could not tell.
  bool isExact = true;
};

/// In the order of their first uses. Gives nothing if no instantiation could leave a use out.
std::vector<OuterUse> findVaryingUses(const Unit& unit, const clang::BlockDecl* pattern);

} // namespace arc_rewrite
