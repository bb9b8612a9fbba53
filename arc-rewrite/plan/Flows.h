// Finds what is done with each expression that gives a managed pointer.
#pragma once

#include "model/Model.h"
#include "plan/Transfer.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>

#include <vector>

namespace arc_rewrite {

/// What an expression's surroundings want of it.
struct Demand {
  /// Cases in which the use depends on what is not yet known, such as how a variable is stored.
  enum class Role : std::uint8_t {
    None,
    Initialiser,  ///< Of `variable`.
    Assigned,     ///< The left side of an assignment.
    StoredWeakly, ///< The right side of an assignment to a weak slot.
    TakenBranch,  ///< A branch of a `?:` whose value goes to a strong slot.
    WrittenBack,  ///< Its address is an out-parameter, and is not kept.
    Moved,        ///< The operand of `std::move` or its kin.
    Copied,       ///< Bound to a reference that is not kept, so that a copy would do as well.
    HandedOn,     ///< An argument that the library only gives to plain parameters.
    MovedAtUse,   ///< The same, and a moved slot that is left as it is until then.
    MovedAtStore, ///< A moved slot that is left as it is until its destination has been found.
  };

  Use use = Use::Value;
  Role role = Role::None;
  /// The variable or by-value parameter that it goes to.
  const clang::VarDecl* variable = nullptr;
  /// The call that it is an argument of, and which one.
  const clang::Expr* call = nullptr;
  std::size_t argument = 0;
  /// The pointer is followed to its object.
  bool followed = false;
  bool referenceMayLast = false;
  /// The slot is seen only as const.
  bool isReadOnly = false;
  /// It is held only for the sake of a field that a call is given, and so not for a loop.
  bool endsWithCall = false;
  /// It is an Argument that the callee could take from, if it were given an owning type.
  bool couldBeTaken = false;
  /// It goes to no strong slot and to no argument's holder, so a moved slot keeps its value.
  bool leavesSource = false;
  bool called = false;
  bool risksLeak = false;
};

struct Flow {
  /// With parentheses and implicit conversions stripped.
  const clang::Expr* expression = nullptr;
  Demand demand;
  const clang::Expr* fullExpression = nullptr;
  /// The function or block that it is in, if any.
  const clang::Decl* function = nullptr;
  /// The loop whose range it is in, if any.
  const clang::CXXForRangeStmt* loop = nullptr;
  /// The part of a suspending expression that it is in, if that runs in a lambda.
  const clang::Expr* shelter = nullptr;
  /// It is in a template as written, where its surroundings may still be unknown.
  bool inPattern = false;
  bool instantiated = false;
  /// Its full expression is itself part of another, through a statement expression.
  bool isNested = false;
  /// It is all that is written after a `return` or `co_return`.
  bool isReturned = false;
};

/// What one expression of a template is, in at least one instantiation.
struct Variety {
  bool isUnmanaged = false;
  /// It suspends, and then gives a reference to a class.
  bool isAwaitedClass = false;
  bool isWantedAsSlot = false;
  bool isMoved = false;
  bool isRValue = false;
};

struct Flows {
  [[nodiscard]] Variety varietyOf(const clang::Expr* expression) const;
  /// The calls that share this one's text, one for each instantiation, or else only this one.
  [[nodiscard]] llvm::SmallVector<const clang::Expr*, 1> variantsOf(const clang::Expr* call) const;
  /// A template as written yields to its instantiations.
  [[nodiscard]] bool isFirstVariant(const clang::Expr* call) const;

  std::vector<Flow> all;
  llvm::DenseMap<clang::SourceRange, Variety> varieties;
  /// The calls and constructions that are written in templates.
  llvm::DenseMap<clang::SourceRange, llvm::SmallSetVector<const clang::Expr*, 1>> calls;
  llvm::SetVector<const clang::Expr*> shelters;
  std::vector<const clang::Expr*> exposed;
};

Flows findFlows(const Model& model);

/// The part of a managed expression that has its flow.
const clang::Expr* valueOf(const clang::Expr* expression);

/// How a value initialises a slot that has its natural form.
Use initialisingUse(Ownership ownership);

} // namespace arc_rewrite
