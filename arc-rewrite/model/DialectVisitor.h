// A walk over the code that has opted in, which every analysis of it shares.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <llvm/ADT/SmallVectorExtras.h>

#include <memory>
#include <vector>

namespace arc_rewrite {

/// Visits templates both as written and in each instantiation, a lambda's body as a function of its
/// own, and expressions with the conversions and calls that the language implies.
class DialectVisitor : public clang::DynamicRecursiveASTVisitor {
public:
  explicit DialectVisitor(const Unit& unit);

  void run() { runAll(unit_, {this}); }
  /// Gives each declaration to all of them in turn, while it is still in the processor's cache.
  template <class Visitor>
  static void runTogether(const Unit& unit, const std::vector<std::unique_ptr<Visitor>>& visitors) {
    runAll(unit, llvm::map_to_vector(
                     visitors, [](const auto& each) -> DialectVisitor* { return each.get(); }));
  }

  bool TraverseDecl(clang::Decl* declaration) override;
  bool TraverseAttr(clang::Attr* attribute) override;
  bool TraverseLambdaExpr(clang::LambdaExpr* lambda) override;
  bool TraverseInitListExpr(clang::InitListExpr* list) override;
  bool TraverseArrayInitLoopExpr(clang::ArrayInitLoopExpr* copy) override;
  bool TraverseCoreturnStmt(clang::CoreturnStmt* statement) override;
  bool TraverseCXXRewrittenBinaryOperator(clang::CXXRewrittenBinaryOperator* comparison) override;

  // The operands that are never evaluated.
  bool TraverseDecltypeTypeLoc(clang::DecltypeTypeLoc type, bool traverseQualifier) override;
  bool TraverseTypeOfExprTypeLoc(clang::TypeOfExprTypeLoc type, bool traverseQualifier) override;
  bool TraverseUnaryExprOrTypeTraitExpr(clang::UnaryExprOrTypeTraitExpr* query) override;
  bool TraverseCXXNoexceptExpr(clang::CXXNoexceptExpr* query) override;
  bool TraverseRequiresExpr(clang::RequiresExpr* query) override;
  bool TraverseCXXTypeidExpr(clang::CXXTypeidExpr* query) override;

protected:
  /// For what can be done only when the whole unit has been seen.
  virtual void finish() {}

  void skipUnevaluatedOperands() { skipsUnevaluated_ = true; }

  [[nodiscard]] const Unit& unit() const { return unit_; }
  /// The innermost declaration around the node being visited.
  [[nodiscard]] const clang::Decl* declaration() const { return place_.declaration; }
  /// The innermost function, lambda call operator or block, or null.
  [[nodiscard]] const clang::Decl* function() const { return place_.function; }
  /// The outermost declaration around the node that is a template or part of one, or null.
  [[nodiscard]] const clang::Decl* enclosingTemplate() const { return place_.enclosingTemplate; }
  /// Whether the node comes from a template, with its arguments filled in.
  [[nodiscard]] bool inInstantiation() const { return place_.instantiated; }
  /// Whether the node is part of a template that still has parameters.
  [[nodiscard]] bool inPattern() const;

private:
  struct Place {
    const clang::Decl* declaration = nullptr;
    const clang::Decl* function = nullptr;
    const clang::Decl* enclosingTemplate = nullptr;
    bool instantiated = false;
  };

  static void runAll(const Unit& unit, llvm::ArrayRef<DialectVisitor*> visitors);
  bool traverseStrayInstantiations(clang::Decl* declaration);

  const Unit& unit_;
  Place place_;
  bool skipsUnevaluated_ = false;
};

} // namespace arc_rewrite
