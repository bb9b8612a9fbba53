// Decides whether a statement is quiet, as Effects.h defines it. What it does not know is not.
#pragma once

#include "optimise/Effects.h"

namespace arc_rewrite {

/// Which of a function's locals go uncounted, and the stores to them that are counted even so.
struct Lending {
  llvm::DenseSet<const clang::VarDecl*> borrowed;
  llvm::DenseSet<const clang::BinaryOperator*> countedStores;
};

class QuietCheck {
public:
  QuietCheck(Effects& effects, const Lending& lending)
      : effects_(effects), unit_(effects.index().unit()), lending_(lending) {}

  /// A declaration includes the end of what it declares, and an expression that of its value.
  bool isQuiet(const clang::Stmt* statement);
  /// The same for an expression whose value goes on to a slot or to the caller, and so may be new.
  bool isQuietIfKept(const clang::Expr* expression);
  bool destroysQuietly(clang::QualType type);

  /// For when the lending has changed.
  void forget() { known_.clear(); }

private:
  bool checkStatement(const clang::Stmt* statement);
  bool checkDeclaration(const clang::Decl* declared);
  bool checkExpression(const clang::Expr* expression);
  bool checkCall(const clang::Expr* expression);
  bool checkNew(const clang::CXXNewExpr* made);
  bool checkAssignment(const clang::BinaryOperator* assignment);
  bool checkParts(const clang::Stmt* statement);
  bool dropsQuietly(const clang::Expr* value);
  [[nodiscard]] bool isQuietToName(const clang::Expr* expression) const;

  Effects& effects_;
  const Unit& unit_;
  const Lending& lending_;
  llvm::DenseMap<const clang::Stmt*, bool> known_;
};

/// Whether the field or variable is a strong slot whose reads and stores do nothing else.
bool isOrdinaryStrong(const Unit& unit, const clang::ValueDecl* slot);

/// The initialiser with which a constructor puts this parameter straight in a field, or null. If
/// the constructor is quiet, that field is an ordinary strong one.
const clang::CXXCtorInitializer* fieldInitialiserFrom(const clang::FunctionDecl* function,
                                                      unsigned parameter);

/// Whether it copies, moves or destroys a lambda whose captures need nothing but counting.
bool isCopyOfClosure(const clang::FunctionDecl* function);

} // namespace arc_rewrite
