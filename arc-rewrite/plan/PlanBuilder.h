// Collects operations. A template is planned once for each instantiation, but has only one text.
#pragma once

#include "parse/Unit.h"
#include "plan/Operation.h"

#include <array>
#include <concepts>
#include <map>

namespace arc_rewrite {

class PlanBuilder {
public:
  explicit PlanBuilder(const Unit& unit);

  /// The tokens of a range from the AST. Refuses the program if there are none.
  std::optional<TokenRange> locate(clang::SourceRange where) const;

  /// A statement's tokens, with the semicolon that the AST leaves out.
  std::optional<TokenRange> locate(const clang::Stmt* statement) const;

  /// The action of this kind that is on the range, for a planner that builds one up. It starts as
  /// the one that is given.
  template <class A> A& obtain(TokenRange range, A first = {}) {
    Action wrapped(std::move(first));
    std::vector<Operation>& ofKind = operations_[wrapped.index()];
    const auto [place, isNew] = places_.try_emplace({wrapped.index(), range}, ofKind.size());
    if (isNew)
      ofKind.push_back({range, std::move(wrapped)});
    return std::get<A>(ofKind[place->second].action);
  }

  /// An action that has no `==` says nothing that could differ between instantiations.
  template <class A> void add(TokenRange range, A&& action) {
    if constexpr (!std::equality_comparable<A>)
      obtain(range, std::forward<A>(action));
    else if (obtain(range, action) != action)
      refuseMixed({unit_.tokens[range.first].location, unit_.tokens[range.last].location});
  }

  template <class A> void add(clang::SourceRange where, A action) {
    if (const std::optional<TokenRange> range = locate(where))
      add(*range, std::move(action));
  }

  /// For actions of which a range can have several.
  void append(TokenRange range, Action action) {
    const std::size_t kind = action.index();
    operations_[kind].push_back({range, std::move(action)});
  }

  /// For an expression to which no one text gives the meaning of each instantiation.
  void refuseMixed(clang::SourceRange where) const;

  /// In the order in which they nest.
  std::vector<Operation> finish();

private:
  const Unit& unit_;
  /// In an instantiation, Clang ends `new T` at its first token, and starts `42_km` at its suffix.
  /// This leads from each such place to the right one.
  llvm::DenseMap<clang::SourceLocation, clang::SourceLocation> corrections_;
  std::array<std::vector<Operation>, std::variant_size_v<Action>> operations_;
  std::map<std::pair<std::size_t, TokenRange>, std::size_t> places_;
};

/// An expression's range. That of an overloaded `->` stops before the arrow, which stays outside.
clang::SourceRange writtenRange(const clang::Expr* expression);

/// What PlanBuilder::locate() gives for a statement, with no refusal.
std::optional<TokenRange> statementTokens(const TokenStream& tokens, const clang::Stmt* statement);

/// The comma, semicolon, colon or closing parenthesis after a declarator and its initialiser.
TokenIndex endOfDeclarator(const TokenStream& tokens, TokenRange declaration);

} // namespace arc_rewrite
