// Collects remarks while they still speak of tokens, and offers what wording them takes.
#pragma once

#include "explain/Exits.h"
#include "explain/Outline.h"
#include "explain/Report.h"
#include "plan/Plan.h"

#include <set>

namespace arc_rewrite {

inline TokenRange only(TokenIndex token) { return {token, token}; }

/// A Remark whose places are tokens.
struct Draft {
  Remark::Kind kind = Remark::Kind::Retain;
  Remark::Status status = Remark::Status::Inserted;
  TokenRange subject;
  std::string reason;
  /// By default, when its subject has been evaluated.
  Moments moments = {};
  /// By default, its subject.
  std::optional<TokenRange> anchor = {};
  /// Where a local is made, if that is after its subject, as a loop's variable is after the range.
  TokenIndex madeAt = 0;
  /// Overrides the status.
  const char* removedBecause = nullptr;
  bool onlyIfManaged = false;
  unsigned sequence = 0;
};

class Drafts {
public:
  explicit Drafts(const Plan& plan);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Unit& unit() const { return plan_.model.unit; }
  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] const Exits& exits() const { return exits_; }

  /// The plan's operation of this kind on exactly these tokens, or null.
  template <class A> [[nodiscard]] const Operation* find(TokenRange range) const {
    for (const auto& [where, operation] : llvm::make_range(operations_.equal_range(range)))
      if (std::holds_alternative<A>(operation->action))
        return operation;
    return nullptr;
  }

  /// Calls `explain(operation, action)` for each of the plan's operations of this kind.
  template <class A, class Explain> void forEach(Explain explain) const {
    for (const Operation& operation : plan_.operations)
      if (const auto* action = std::get_if<A>(&operation.action))
        explain(operation, *action);
  }

  /// When the temporaries of the expression at these tokens end.
  [[nodiscard]] Moments endOfTemporaries(TokenRange range) const {
    return {Moment::at(outline_.endOfFullExpression(range.last), Moment::Phase::Temporaries)};
  }

  /// Drops a repeat, such as each instantiation of a template makes.
  void add(Draft draft);
  [[nodiscard]] llvm::ArrayRef<Draft> all() const { return drafts_; }

private:
  const Plan& plan_;
  Outline outline_;
  Exits exits_;
  std::multimap<TokenRange, const Operation*> operations_;
  std::vector<Draft> drafts_;
  std::set<std::tuple<TokenRange, Remark::Kind, std::string>> seen_;
};

} // namespace arc_rewrite
