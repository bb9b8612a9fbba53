// Recognises the questions that a program asks about types, where a slot should get the same answer
// as a pointer.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>
#include <llvm/ADT/DenseMap.h>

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

/// For the class `is_same<A, B>` or `invoke_result<F, A>`, where it must be complete.
std::optional<TraitAnswer> answerOf(const Unit& unit, const clang::CXXRecordDecl* trait);

/// Works out the `&&`, `||` and `!` of traits.
class Connectives {
public:
  explicit Connectives(const Unit& unit) : unit_(unit) {}

  /// The operand that does not matter because a trait in the other decides, or null.
  const clang::Expr* idleOperandOf(const clang::BinaryOperator* connective);

private:
  std::optional<bool> truthOf(const clang::Expr* condition);

  const Unit& unit_;
  /// So that a long chain is walked once.
  llvm::DenseMap<const clang::BinaryOperator*, std::optional<bool>> truths_;
};

} // namespace arc_rewrite
