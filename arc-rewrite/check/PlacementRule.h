// A base for rules about what may be put where, which finds every place that a value is put.
#pragma once

#include "check/Rule.h"

namespace arc_rewrite {

struct Placement {
  enum class Kind : std::uint8_t { Initialisation, Assignment, Argument, Result, Cast };

  Kind kind;
  const clang::Expr* value;
  /// The type of the destination.
  clang::QualType type;
  /// Of the managed pointer that the destination is or leads to.
  Ownership ownership = Ownership::Strong;
  /// The variable, field, parameter or function that declares the type, if any.
  const clang::ValueDecl* declaration = nullptr;
  /// The left side of an assignment.
  const clang::Expr* assigned = nullptr;
};

class PlacementRule : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitVarDecl(clang::VarDecl* variable) final;
  bool VisitFieldDecl(clang::FieldDecl* field) final;
  bool VisitCXXConstructorDecl(clang::CXXConstructorDecl* constructor) final;
  bool VisitCXXNewExpr(clang::CXXNewExpr* made) final;
  bool VisitInitListExpr(clang::InitListExpr* list) final;
  bool VisitCXXParenListInitExpr(clang::CXXParenListInitExpr* list) final;
  bool VisitBinaryOperator(clang::BinaryOperator* operation) final;
  bool VisitCallExpr(clang::CallExpr* call) final;
  bool VisitCXXConstructExpr(clang::CXXConstructExpr* construction) final;
  bool VisitReturnStmt(clang::ReturnStmt* statement) final;
  bool VisitExplicitCastExpr(clang::ExplicitCastExpr* cast) final;

protected:
  /// Hears of each element of an array's initialiser on its own, and of nothing dependent.
  virtual void checkPlacement(const Placement& placement) = 0;

private:
  void offer(Placement placement);
  void offerTo(const clang::ValueDecl* destination, const clang::Expr* value,
               Placement::Kind kind = Placement::Kind::Initialisation);
  void offerAs(const clang::TypeSourceInfo* written, const clang::Expr* value,
               Placement::Kind kind);
  void offerFields(clang::QualType aggregate, llvm::ArrayRef<clang::Expr*> values);
  void offerArguments(const clang::Expr* expression);
};

} // namespace arc_rewrite
