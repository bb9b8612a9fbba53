// Traces the tokens of a macro use back to the text that gave them.
#pragma once

#include "render/Builtins.h"

#include <llvm/ADT/SmallVector.h>

#include <map>
#include <optional>

namespace arc_rewrite {

/// The places in macro bodies where a parameter stood for some text, in order of substitution.
using Route = llvm::SmallVector<clang::SourceLocation, 2>;

/// Text that gave exactly these tokens: one token, or a macro use. An argument that is substituted
/// twice makes two origins with the same text.
struct Origin {
  TokenRange tokens;
  bool isMacro = false;
  /// Absent for an object-like macro that another macro's body names.
  std::optional<TextSpan> written = {};
  /// That macro's name.
  std::string name = {};
  Route route = {};
  /// Whether the text would give other tokens if the host expanded it anew, or on another line.
  bool usesCounter = false;
  bool usesLine = false;
};

/// A use that is written in a file, outside any other. It may be a lone keyword of the dialect.
struct MacroUse {
  Origin whole;
  llvm::ArrayRef<Builtin> builtins;
  /// The other origins by their first and by their last token, outermost first.
  std::multimap<TokenIndex, Origin> startingAt;
  std::multimap<TokenIndex, const Origin*> endingAt;
};

class MacroUses {
public:
  explicit MacroUses(const Unit& unit) : unit_(unit), builtins_(findBuiltins(unit)) {}

  /// Null for a token that is written outside every macro.
  const MacroUse* holding(TokenIndex token);

private:
  const Unit& unit_;
  std::vector<Builtin> builtins_;
  std::map<clang::SourceLocation, MacroUse> uses_;
};

} // namespace arc_rewrite
