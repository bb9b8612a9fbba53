// Recognises the questions that a program asks about types.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

#include <optional>

namespace arc_rewrite {

struct TraitAnswer {
  const clang::NamedDecl* trait = nullptr;
  bool value = false;
};

/// For a standard trait or a concept that should say the same of a slot as of a pointer.
std::optional<TraitAnswer> answerOf(const Unit& unit, const clang::Expr* expression);

} // namespace arc_rewrite
