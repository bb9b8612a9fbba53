// When things happen: in an expression, at its end, or on each way out of a scope.
#pragma once

#include "parse/Unit.h"

#include <map>

namespace arc_rewrite {

struct Moment {
  /// In their order after one token.
  enum class Phase : std::uint8_t { Evaluation, Temporaries, Locals, Fields, Result };

  TokenIndex shownAt = 0;
  /// The last token of what has run by then.
  TokenIndex after = 0;
  Phase phase = Phase::Evaluation;
  bool findsNil = false;

  static Moment at(TokenIndex token, Phase phase = Phase::Evaluation) {
    return {token, token, phase};
  }
};
using Moments = llvm::SmallVector<Moment, 1>;

class Exits {
public:
  explicit Exits(const Unit& unit);

  /// Each jump that leaves these tokens, and then their end unless nothing can reach it.
  [[nodiscard]] Moments from(TokenRange scope) const;

private:
  struct Jump {
    TokenIndex end;
    /// What it leaves: a function's body, a loop's body or a `try` block.
    TokenRange leaves;
    /// A `goto` leaves only the scopes there that its label is not in.
    std::optional<TokenIndex> label;
  };
  class Finder;

  [[nodiscard]] bool reachesEnd(TokenRange scope) const;

  std::map<TokenIndex, Jump> jumps_;
  /// From the closing brace of each block that ends in a jump, to its opening one.
  std::map<TokenIndex, TokenIndex> unreached_;
};

} // namespace arc_rewrite
