// The last stage: Clang parses the output, and it must mean what the source meant.
#pragma once

#include "parse/ParseOptions.h"
#include "parse/Unit.h"
#include "verify/Choices.h"

namespace arc_rewrite {

/// What the output is held to. It keeps nothing of the source's AST alive.
struct Expectation {
  explicit Expectation(const Unit& source) : choices(findChoices(source, lines)) {}

  UserLines lines;
  Choices choices;
};

/// The options are those that the source was parsed with. Returns false after a refusal.
[[nodiscard]] bool verify(const ParseOptions& options, llvm::StringRef output,
                          Expectation expectation);

} // namespace arc_rewrite
