// What each kind of node wants of the managed pointers directly under it.
#pragma once

#include "model/DialectVisitor.h"
#include "plan/Flows.h"
#include "plan/SlotArguments.h"

namespace arc_rewrite {

/// A node is visited before its children, and leaves its demands for them to take.
class DemandVisitor : public DialectVisitor {
public:
  explicit DemandVisitor(const Model& model) : DialectVisitor(model.unit), model_(model) {}

  bool VisitVarDecl(clang::VarDecl* variable) override;
  bool VisitFieldDecl(clang::FieldDecl* field) override;
  bool TraverseConstructorInitializer(clang::CXXCtorInitializer* initialiser) override;

  bool VisitStmt(clang::Stmt* statement) override;
  bool VisitReturnStmt(clang::ReturnStmt* statement) override;
  bool VisitStmtExpr(clang::StmtExpr* expression) override;

  bool VisitCallExpr(clang::CallExpr* call) override;
  bool VisitCXXConstructExpr(clang::CXXConstructExpr* construction) override;
  bool VisitCXXNewExpr(clang::CXXNewExpr* made) override;
  bool VisitInitListExpr(clang::InitListExpr* list) override;
  bool VisitCXXParenListInitExpr(clang::CXXParenListInitExpr* list) override;
  bool VisitMemberExpr(clang::MemberExpr* member) override;
  bool VisitUnaryOperator(clang::UnaryOperator* operation) override;
  bool VisitBinaryOperator(clang::BinaryOperator* operation) override;
  bool VisitCastExpr(clang::CastExpr* cast) override;
  bool VisitCXXTypeidExpr(clang::CXXTypeidExpr* query) override;

protected:
  [[nodiscard]] const Model& model() const { return model_; }
  /// The first demand made of an expression stands, since it comes from further out.
  void expect(const clang::Expr* expression, Demand demand);
  std::optional<Demand> take(const clang::Expr* expression);

private:
  /// Where an argument is. A default argument has no call.
  struct Passage {
    const clang::Expr* call = nullptr;
    std::size_t index = 0;
    bool risksLeak = false;
  };

  void expectInitialiser(const clang::Expr* value, Ownership ownership);
  void expectElements(const clang::Expr* list, llvm::ArrayRef<clang::Expr*> elements,
                      const clang::FieldDecl* unionMember);
  void expectCall(const clang::Expr* expression);
  void expectHeld(const clang::Expr* object, Demand demand);
  void holdPointee(const clang::Expr* pointer, Demand demand = {.use = Use::Argument});
  void holdOwner(const clang::Expr* part, bool throughFields);
  void holdOwnerOfReceiver(const Call& call, bool releases);
  void holdOwnerOfArgument(const Call& call, const clang::Expr* value);
  void expectArgument(const Call& call, const Call::Argument& argument, const Passage& passage);
  [[nodiscard]] Demand demandOfArgument(const Call& call, const Call::Argument& argument) const;
  [[nodiscard]] Demand demandOfReference(const Call& call, const Call::Argument& argument) const;
  void expectAssignment(const clang::BinaryOperator* assignment);

  const Model& model_;
  SlotArguments slotArguments_{model_.unit};
  llvm::DenseMap<const clang::Expr*, Demand> demands_;
  /// For a list that initialises an array, the ownership of its elements.
  llvm::DenseMap<const clang::Expr*, Ownership> elementOwnership_;
};

} // namespace arc_rewrite
