// Decides how each managed variable is stored. A variable stays a plain pointer unless C++ itself
// would have to copy or destroy it, or something refers to it as a slot.
#pragma once

#include "plan/Flows.h"
#include "plan/Scopes.h"

namespace arc_rewrite {

enum class Storage : std::uint8_t {
  Plain,    ///< A plain pointer with no reference of its own.
  Guarded,  ///< A plain pointer with a reference, which a guard releases.
  Owning,   ///< An owning type.
  Shadowed, ///< A parameter that a local with an owning type stands in for.
};

/// Variables are known by location, so that all instantiations of a template agree.
class Variables {
public:
  Variables(const Model& model, const Flows& flows);

  [[nodiscard]] Storage storageOf(const clang::VarDecl* variable) const;
  /// How the variable's initialiser is used.
  [[nodiscard]] Use initialiserUse(const clang::VarDecl* variable) const;
  /// Whether it is declared in the head of a statement, where no other statement can follow it.
  [[nodiscard]] bool isInStatementHead(const clang::VarDecl* variable) const;
  /// Whether its type in a template depends on the template's arguments.
  [[nodiscard]] bool isDependent(const clang::VarDecl* variable) const;
  /// Whether this is a parameter whose function holds the argument, because the library may not.
  [[nodiscard]] bool holdsOwnArgument(const clang::VarDecl* variable) const;
  /// Whether this is a managed pointer that its own initialiser reads or copies.
  [[nodiscard]] bool isInOwnInitialiser(const clang::VarDecl* variable) const;
  /// Whether this is a lambda's `auto`, which library code could deduce from a slot that is not
  /// strong.
  [[nodiscard]] bool mayDeduceWeakly(const clang::ParmVarDecl* parameter) const;
  /// Whether the output passes this parameter on, to a lambda or a local, and in some instantiation
  /// must do so by reference.
  [[nodiscard]] bool isReceived(const clang::ParmVarDecl* parameter) const;
  /// Whether a strong parameter could be assigned to or moved from, where a prologue can help.
  [[nodiscard]] bool isOverwrittenInBody(const clang::ParmVarDecl* parameter) const;
  /// Whether that could happen with no prologue: in a member initialiser, or in a library.
  [[nodiscard]] bool mayLetGoOfArgument(const clang::ParmVarDecl* parameter) const;
  /// Whether the variable could ever be given another value.
  [[nodiscard]] bool mayChange(const clang::VarDecl* variable) const;
  /// Whether the variable could be given another value while this full expression runs.
  [[nodiscard]] bool mayChangeDuring(const clang::VarDecl* variable,
                                     const clang::Expr* fullExpression) const;
  /// The same, but an assignment that is the expression's last step does not count, and nor does
  /// being an out-parameter elsewhere.
  [[nodiscard]] bool mayChangeBeforeEndOf(const clang::VarDecl* variable,
                                          const clang::Expr* fullExpression) const;
  /// Whether the expression could store to the variable, other than by moving from it.
  [[nodiscard]] bool mayBeStoredToDuring(const clang::VarDecl* variable,
                                         const clang::Expr* fullExpression) const;

private:
  struct Facts {
    bool followedByStatements = false;
    bool dependent = false;
    bool assigned = false;
    bool assignedOutOfLine = false;
    bool usedAsSlot = false;
    /// It is used as a slot by something that may keep its address.
    bool isAliased = false;
    bool hasWritableAlias = false;
    bool overwrittenInBody = false;
    bool overwrittenOutsideBody = false;
    bool neededByTemporaries = false;
    bool inOwnInitialiser = false;
    bool holdsArgument = false;
    bool isClass = false;
    bool isPassedOn = false;
  };
  class DeclarationFinder;

  void note(const Flow& flow);
  [[nodiscard]] Storage parameterStorage(const clang::ParmVarDecl* parameter) const;
  [[nodiscard]] Facts factsOf(const clang::VarDecl* variable) const {
    return facts_.lookup(variable->getLocation());
  }

  const Model& model_;
  bool hasElementsThatAreNotStrong_ = false;
  llvm::DenseMap<clang::SourceLocation, Facts> facts_;
  /// How many stores and write-backs each variable has in each full expression.
  llvm::DenseMap<std::pair<const clang::VarDecl*, const clang::Expr*>, unsigned> assignments_;
};

/// A block copies from a const value, and a lambda from the variable as it is.
bool copiesDifferentlyIfConst(clang::QualType type);

/// Whether this is a `__block` variable that needs sharing. A constant can be copied instead, a
/// reference shares already, and a block cannot capture an array or a structured binding.
bool isShared(const clang::VarDecl* variable);

/// Before C++20, a `constexpr` function can have nothing with a destructor.
bool canHoldArguments(const clang::FunctionDecl* function);

} // namespace arc_rewrite
