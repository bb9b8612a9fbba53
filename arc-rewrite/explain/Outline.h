// Leads from a token or a node to what is around it, which the plan has no need to remember.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

#include <string>
#include <vector>

namespace arc_rewrite {

class Outline {
public:
  struct Function {
    std::string name;
    TokenRange tokens;
    bool isClass = false;
  };

  explicit Outline(const Unit& unit);

  [[nodiscard]] const clang::Stmt* parentOf(const clang::Stmt* child) const {
    return parents_.lookup(child);
  }
  /// The variable or field of which this is the whole initialiser, or null.
  [[nodiscard]] const clang::ValueDecl* initialisedBy(const clang::Stmt* value) const {
    return initialised_.lookup(value);
  }
  /// From a local's name to the end of its scope. Nothing for other variables.
  [[nodiscard]] std::optional<TokenRange> lifetimeOf(const clang::VarDecl* variable) const;
  /// The last token of the full expression that the token is in.
  [[nodiscard]] TokenIndex endOfFullExpression(TokenIndex token) const {
    return std::max(token, fullExpressionEnds_[token]);
  }

  /// The named functions and the classes, as written, with outer ones first.
  [[nodiscard]] llvm::ArrayRef<Function> functions() const { return functions_; }
  /// The index of the innermost one.
  [[nodiscard]] std::optional<unsigned> functionAt(TokenIndex token) const {
    return functionsByToken_[token];
  }

private:
  class Finder;

  const TokenStream& tokens_;
  llvm::DenseMap<const clang::Stmt*, const clang::Stmt*> parents_;
  llvm::DenseMap<const clang::Stmt*, const clang::ValueDecl*> initialised_;
  llvm::DenseMap<const clang::Decl*, const clang::Stmt*> declarations_;
  std::vector<TokenIndex> fullExpressionEnds_;
  std::vector<Function> functions_;
  std::vector<std::optional<unsigned>> functionsByToken_;
};

} // namespace arc_rewrite
