// Which of a function's locals can go uncounted because the code in their scope is quiet.
//
// A store to such a local releases nothing, and is quiet itself. So all are taken to be borrowed,
// and those that turn out not to be are struck off until the rest agree.
#pragma once

#include "optimise/QuietCheck.h"

namespace arc_rewrite {

/// Code that is not quiet, but leads out of a variable's scope. The variable can be borrowed until
/// there, and counted from there on.
struct Tail {
  TokenRange range;
  /// Otherwise it is the rest of a block, with the closing brace.
  bool isStatement = false;

  auto operator<=>(const Tail&) const = default;
};

class Loans {
public:
  Loans(Effects& effects, const clang::Decl* function);
  Loans(const Loans&) = delete;

  /// Takes account of the loans.
  QuietCheck& check() { return check_; }

  [[nodiscard]] bool isBorrowed(const clang::VarDecl* variable) const {
    return lending_.borrowed.contains(variable);
  }
  [[nodiscard]] bool isCounted(const clang::BinaryOperator* store) const {
    return lending_.countedStores.contains(store);
  }
  [[nodiscard]] std::vector<Tail> tailsOf(const clang::VarDecl* variable) const {
    return tails_.lookup(variable);
  }

private:
  /// Where a statement stands in the scope of the variable at hand.
  enum class Place : std::uint8_t {
    Within,
    Last,  ///< Nothing of the scope runs after it.
    Whole, ///< It is the scope's own block.
  };

  bool review(const Local& local);
  bool scanScope(const Local& local, std::vector<Tail>& tails);
  bool scanBlock(const clang::CompoundStmt* block, llvm::ArrayRef<clang::Stmt*> statements,
                 Place place, std::vector<Tail>& tails);
  bool scan(const clang::Stmt* statement, Place place, std::vector<Tail>& tails);
  bool scanBranches(const clang::Stmt* statement, Place place, std::vector<Tail>& tails);
  [[nodiscard]] bool mayHaveTails(const Local& local) const;

  const PlanIndex& index_;
  const clang::Decl* function_;
  const Body* body_;
  Lending lending_;
  QuietCheck check_;
  clang::SourceLocation lastWitness_;
  llvm::DenseMap<const clang::VarDecl*, std::vector<Tail>> tails_;
};

/// Whether the variable could be a plain pointer with no count, if something else held its values.
bool canBorrow(const PlanIndex& index, const Local& local);

/// The loop whose variable it is, or null.
const clang::CXXForRangeStmt* loopOf(const Local& local);

} // namespace arc_rewrite
