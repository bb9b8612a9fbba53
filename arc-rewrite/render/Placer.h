// Finds the bytes that changes to tokens apply to.
#pragma once

#include "render/Decorations.h"
#include "render/MacroUses.h"
#include "render/Splice.h"

namespace arc_rewrite {

class Placer {
public:
  explicit Placer(const Unit& unit) : unit_(unit), macros_(unit) {}

  /// Patches that make the changes in the files themselves.
  PatchesByFile patchFiles(const Decorations& decorations);
  /// A copy of the tokens' text, with the changes made.
  std::string copy(TokenRange range, const Decorations& decorations, Layout layout);

private:
  /// A token outside any macro, or some or all of a macro use.
  struct Piece {
    TokenRange tokens;
    TextSpan span;
    Patches patches;
  };

  [[nodiscard]] Piece plainToken(TokenIndex token, const Decorations& decorations) const;
  [[nodiscard]] Piece changedUse(const MacroUse& use, const Decorations& decorations) const;
  [[nodiscard]] Piece copiedUse(const MacroUse& use, TokenRange range,
                                const Decorations& decorations, Layout layout) const;

  const Unit& unit_;
  MacroUses macros_;
};

} // namespace arc_rewrite
