// Uses of the preprocessor's own macros, which may leave no token behind.
#pragma once

#include "render/SourceText.h"

#include <cstdint>
#include <utility>

namespace arc_rewrite {

struct Builtin {
  enum class Kind : std::uint8_t { Counter, Line, Pragma };

  Kind kind = Kind::Counter;
  clang::SourceLocation name;
  /// The file and offset of the name, or of the innermost written macro use that supplied it.
  std::pair<clang::FileID, unsigned> written;
  /// Rises in the order that the preprocessor met them.
  unsigned order = 0;
  /// What a _Pragma says.
  llvm::StringRef pragma;
};

/// In order of `written`.
std::vector<Builtin> findBuiltins(const Unit& unit);
llvm::ArrayRef<Builtin> builtinsWithin(llvm::ArrayRef<Builtin> builtins, TextSpan span);

} // namespace arc_rewrite
