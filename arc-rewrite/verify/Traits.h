// Recognises the questions that a program asks about types, where a slot should get the same answer
// as a pointer.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

#include <optional>

namespace arc_rewrite {

struct TraitAnswer {
  llvm::StringRef trait;
  /// A truth value, or the shape of a type.
  std::size_t value = 0;
};

/// For `is_same_v<A, B>`, `is_same<A, B>::value`, `is_same<A, B>{}`, a concept, `requires` or
/// `noexcept`.
std::optional<TraitAnswer> answerOf(const Unit& unit, const clang::Expr* expression);

/// For `is_same<A, B>::type` or `invoke_result_t<F, A>`.
std::optional<TraitAnswer> answerOf(const Unit& unit, const clang::Type* type);

/// For the class `is_same<A, B>`, where it must be complete.
std::optional<TraitAnswer> answerOf(const Unit& unit, const clang::CXXRecordDecl* trait);

} // namespace arc_rewrite
