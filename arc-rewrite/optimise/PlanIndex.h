// Leads from the AST to the plan's operations, and lists what each function declares and returns.
#pragma once

#include "plan/Plan.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>

#include <map>

namespace arc_rewrite {

/// A local or parameter that is a managed pointer.
struct Local {
  const clang::VarDecl* variable = nullptr;
  /// Null for a parameter.
  const clang::DeclStmt* declaration = nullptr;
  /// The block that it is declared in, the statement in whose head it is, or a parameter's body.
  const clang::Stmt* scope = nullptr;
  llvm::SmallVector<const clang::BinaryOperator*, 1> assignments = {};
};

/// The parts of one function or block, without those of the closures in it.
struct Body {
  llvm::MapVector<const clang::VarDecl*, Local> locals;
  /// What it returns, if that is a managed pointer.
  llvm::SmallSetVector<const clang::Expr*, 2> results;
  /// Where each name is declared.
  llvm::DenseMap<const clang::IdentifierInfo*, llvm::SmallVector<TokenIndex, 1>> names;
  bool isInstantiated = false;
  bool hasLabels = false;
  /// A static, a class or a closure, whose symbols are named after the function.
  bool hasInnerSymbols = false;
};

class PlanIndex {
public:
  explicit PlanIndex(Plan& plan);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Unit& unit() const { return plan_.model.unit; }

  /// Those that some instantiation runs. A template that has none is left as it is.
  [[nodiscard]] llvm::ArrayRef<Transfer*> transfers() const { return transfers_; }
  /// Null if the value has none. Looks through parentheses and implicit conversions.
  [[nodiscard]] Transfer* transferOf(const clang::Expr* value) const;
  [[nodiscard]] const Flow* flowOf(const clang::Expr* value) const;
  [[nodiscard]] llvm::ArrayRef<const Flow*> usesOf(const clang::VarDecl* variable) const;

  /// The operation of this kind on exactly this range, or null.
  template <class A> [[nodiscard]] Operation* find(std::optional<TokenRange> range) const {
    const auto [first, last] = operations_.equal_range(range.value_or(TokenRange{}));
    for (const auto& [where, operation] : llvm::make_range(first, last))
      if (std::holds_alternative<A>(operation->action))
        return operation;
    return nullptr;
  }
  template <class A> [[nodiscard]] Operation* find(clang::SourceRange where) const {
    return find<A>(unit().tokens.rangeOf(where));
  }
  template <class A> [[nodiscard]] A* action(clang::SourceRange where) const {
    Operation* operation = find<A>(where);
    return operation ? &std::get<A>(operation->action) : nullptr;
  }
  template <class A, class Where> void remove(Where where, const char* because) {
    if (Operation* operation = find<A>(where))
      operation->removedBecause = because;
  }
  [[nodiscard]] LoopVariable& loopVariableOf(const clang::CXXForRangeStmt* loop) const;
  /// Leaves a variable that was to have an owning type as a plain pointer.
  void keepPlain(const clang::VarDecl* variable, const char* because);
  /// Whether a pass has taken the variable's count away, so that it has no reference to give.
  [[nodiscard]] bool isBorrowed(const clang::VarDecl* variable) const {
    return borrowed_.contains(variable->getLocation());
  }
  void noteBorrowed(const clang::VarDecl* variable) { borrowed_.insert(variable->getLocation()); }
  /// It goes outside all the operations that its range has so far.
  void add(TokenRange range, Action action) { added_.push_back({range, std::move(action)}); }
  std::vector<Operation> takeAdded() { return std::move(added_); }

  /// The functions and blocks of the dialect, with templates by their instantiations.
  [[nodiscard]] const llvm::MapVector<const clang::Decl*, Body>& bodies() const { return bodies_; }
  [[nodiscard]] const Body* bodyOf(const clang::Decl* function) const;
  [[nodiscard]] llvm::ArrayRef<const clang::BlockExpr*> blocks() const { return blocks_; }
  /// Whether the file asks arc::debug for a count, and so would see one go missing.
  [[nodiscard]] bool inspectsCounts() const { return inspectsCounts_; }
  /// Whether the function's text may serve for other instantiations too.
  [[nodiscard]] bool isInstantiated(const clang::Decl* function) const {
    return !bodyOf(function) || bodyOf(function)->isInstantiated;
  }
  /// Whether a closure refers to the variable, in any instantiation.
  [[nodiscard]] bool isCaptured(const clang::VarDecl* variable) const {
    return captured_.contains(variable->getLocation());
  }
  /// Whether the flow's temporaries end with its full expression. Those of a default argument or a
  /// default member initialiser belong to whatever expression uses it.
  [[nodiscard]] bool endsWithFullExpression(const Flow& flow) const {
    return !defaults_.contains(flow.fullExpression);
  }

private:
  class Finder;

  Plan& plan_;
  std::vector<Transfer*> transfers_;
  llvm::DenseMap<const clang::Expr*, Transfer*> transferByValue_;
  llvm::DenseMap<const clang::Expr*, const Flow*> flowByValue_;
  llvm::DenseMap<const clang::VarDecl*, llvm::SmallVector<const Flow*, 4>> uses_;
  std::multimap<TokenRange, Operation*> operations_;
  std::vector<Operation> added_;
  llvm::MapVector<const clang::Decl*, Body> bodies_;
  std::vector<const clang::BlockExpr*> blocks_;
  bool inspectsCounts_ = false;
  llvm::DenseSet<clang::SourceLocation> captured_;
  llvm::DenseSet<clang::SourceLocation> borrowed_;
  llvm::DenseSet<const clang::Expr*> defaults_;
  /// By the loop's body.
  std::map<TokenRange, LoopVariable*> loopVariables_;
};

/// Makes a transfer give a plain pointer, with no reference that it can do without.
void borrow(Transfer& transfer, const char* because);

/// The field in `return field;`, if that is all that the function does.
const clang::FieldDecl* fieldReturnedBy(const clang::FunctionDecl* function);

/// Whether the value is a null pointer constant.
bool isNil(const clang::Expr* value);

/// Whether the flow's value is all that its full expression computes.
bool isWholeExpression(const Flow& flow);

/// How the type is written, through the aliases of the dialect and the runtime but no others.
const clang::Type* spellingOf(const Unit& unit, clang::QualType type);

/// Null if it is out of sight, or if the linker or the loader could choose another.
const clang::FunctionDecl* soleDefinitionOf(const clang::FunctionDecl* function);

/// The one definition that a call or construction can run, or null if it is indirect, virtual or
/// out of sight.
const clang::FunctionDecl* definitionCalledBy(const clang::Expr* expression);

/// The reason that `why` gives for the first flow, if it gives one for every instantiation.
const char* reasonForAll(const Transfer& transfer,
                         llvm::function_ref<const char*(const Flow&)> why);

/// Searches a statement, and the lambdas in it.
bool contains(const clang::Stmt* statement, llvm::function_ref<bool(const clang::Stmt*)> matches);

} // namespace arc_rewrite
