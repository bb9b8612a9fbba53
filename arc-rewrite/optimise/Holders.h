// Finds what holds a value no matter what other code runs.
#pragma once

#include "optimise/PrivateContainers.h"
#include "optimise/References.h"

namespace arc_rewrite {

/// For how long the value must be held.
struct Span {
  /// The function or block that it is in.
  const clang::Decl* function = nullptr;
  /// Null for as long as the variables that the value names are in scope.
  const clang::Expr* fullExpression = nullptr;
  /// A variable that is to keep the value. Its own values count as held, and holders outlive it.
  const Local* borrower = nullptr;
  /// The loop that the value's temporary lasts for, if any.
  const clang::CXXForRangeStmt* loop = nullptr;
};

/// The temporaries of a range last for the whole loop.
inline Span spanOfTemporary(const Flow& flow) {
  return {flow.function, flow.loop ? nullptr : flow.fullExpression, nullptr, flow.loop};
}

class Holders {
public:
  Holders(const PlanIndex& index, References& references)
      : index_(index), unit_(index.unit()), references_(references), containers_(index) {}

  [[nodiscard]] const Unit& unit() const { return unit_; }

  /// Null if nothing is sure to hold it.
  [[nodiscard]] const char* whyHeld(const clang::Expr* value, const Span& span) const;
  [[nodiscard]] const char* whyHeld(const clang::VarDecl* variable, const Span& span) const;
  /// The same, for all that is in an array or a standard container.
  [[nodiscard]] const char* whyElementsHeld(const clang::Expr* container, const Span& span) const;

private:
  [[nodiscard]] const char* whyCallHeld(const clang::CallExpr* expression, const Span& span) const;
  [[nodiscard]] bool outlivesBorrower(const clang::VarDecl* holder, const Span& span) const;
  [[nodiscard]] std::optional<TokenRange> tokensOf(const Span& span) const;
  [[nodiscard]] bool neverChanges(const clang::FieldDecl* field) const;
  [[nodiscard]] bool isConstant(const clang::Expr* slot, const Span& span) const;
  [[nodiscard]] bool isInHeldObject(const clang::Expr* part, const Span& span) const;

  const PlanIndex& index_;
  const Unit& unit_;
  References& references_;
  PrivateContainers containers_;
};

} // namespace arc_rewrite
