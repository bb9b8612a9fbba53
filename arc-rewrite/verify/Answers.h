// The part of the walk for choices that finds what traits, concepts and conditions answer.
#pragma once

#include "model/DialectVisitor.h"
#include "verify/Choices.h"
#include "verify/Substitutions.h"
#include "verify/Traits.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/MapVector.h>

namespace arc_rewrite {

class AnswerFinder : public DialectVisitor {
public:
  AnswerFinder(const Unit& unit, UserLines& lines)
      : DialectVisitor(unit), lines_(lines), connectives_(unit) {}

  bool VisitExpr(clang::Expr* expression) override;
  bool VisitTypeLoc(clang::TypeLoc type) override;
  bool VisitType(clang::Type* type) override;
  bool VisitCXXRecordDecl(clang::CXXRecordDecl* record) override;
  bool VisitBinaryOperator(clang::BinaryOperator* operation) override;
  bool VisitStaticAssertDecl(clang::StaticAssertDecl* assertion) override;
  bool VisitIfStmt(clang::IfStmt* statement) override;
  bool dataTraverseStmtPre(clang::Stmt* statement) override;
  bool dataTraverseStmtPost(clang::Stmt* statement) override;

  /// An argument was visited where it was written.
  bool TraverseSubstTemplateTypeParmType(clang::SubstTemplateTypeParmType*, bool) override {
    return true;
  }
  bool TraverseSubstTemplateTypeParmTypeLoc(clang::SubstTemplateTypeParmTypeLoc, bool) override {
    return true;
  }

protected:
  [[nodiscard]] Choices& choices() { return choices_; }
  UserLine placeOf(clang::SourceLocation location);
  /// No place, unless it is in a file that has opted in.
  UserLine ownPlaceOf(clang::SourceLocation location);
  Site siteAt(Site::Kind kind, std::string name, clang::SourceLocation location);

  void addNoexcept(const clang::FunctionDecl* function);
  void noteInstance(const clang::Decl* instance, clang::SourceLocation request);
  /// Visits what the text of each noted instance became.
  void traverseSubstitutions();

private:
  using Instance = llvm::PointerUnion<const clang::Decl*, const clang::TemplateSpecializationType*>;

  [[nodiscard]] bool answersMatter() const { return idleDepth_ == 0 && !inPattern(); }
  template <class Question>
  void addAnswer(const Question* question, clang::SourceLocation location);
  void addType(const clang::Type* type, clang::SourceLocation location);

  UserLines& lines_;
  Choices choices_;
  Connectives connectives_;
  /// Where single answers do not matter, as in a condition that is compared whole.
  llvm::DenseSet<const clang::Stmt*> idle_;
  std::size_t idleDepth_ = 0;
  /// Each with the place that asked for it.
  llvm::MapVector<Instance, clang::SourceLocation> instances_;
  /// The one being traversed, if any, and where its instance was asked for.
  const Substitution* substitution_ = nullptr;
  clang::SourceLocation request_;
};

} // namespace arc_rewrite
