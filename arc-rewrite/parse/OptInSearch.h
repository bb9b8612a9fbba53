// Tells, without a parse, that a source cannot have opted in.
#pragma once

#include "parse/KnownHeaders.h"

#include <clang/Lex/Preprocessor.h>

namespace arc_rewrite {

/// False only if no choice of #if branches leads to <arc/arc.h>, or to an error that the parse
/// reports in any source. The preprocessor serves only to find headers.
bool mayOptIn(clang::Preprocessor& preprocessor, const KnownHeaders& known);

} // namespace arc_rewrite
