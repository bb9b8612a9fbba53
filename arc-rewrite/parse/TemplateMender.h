// Puts dropped qualifiers back into the types of a template, just before it is first instantiated.
#pragma once

#include "parse/QualifiedTypes.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/Sema/TemplateInstCallback.h>

namespace arc_rewrite {

class TemplateMender : public clang::TemplateInstantiationCallback,
                       private clang::DynamicRecursiveASTVisitor {
public:
  explicit TemplateMender(clang::Sema& sema) : sema_(sema) {}

  /// A type's name that starts or ends with this token has the qualifier beside it.
  void mark(clang::SourceLocation token, Carrier carrier);

  void initialize(const clang::Sema&) override {}
  void finalize(const clang::Sema&) override {}
  void atTemplateBegin(const clang::Sema&, const clang::Sema::CodeSynthesisContext& step) override;
  void atTemplateEnd(const clang::Sema&, const clang::Sema::CodeSynthesisContext&) override {}

private:
  bool TraverseTemplateArgumentLoc(const clang::TemplateArgumentLoc& argument) override;
  bool TraverseTypeAliasDecl(clang::TypeAliasDecl* alias) override;
  bool VisitFunctionDecl(clang::FunctionDecl* function) override;
  bool VisitExplicitCastExpr(clang::ExplicitCastExpr* cast) override;
  bool VisitCXXNewExpr(clang::CXXNewExpr* made) override;

  void mend(clang::TypeSourceInfo* written);

  clang::Sema& sema_;
  llvm::DenseMap<clang::SourceLocation, Carrier> marks_;
  llvm::DenseSet<clang::FileID> markedFiles_;
  llvm::DenseSet<const clang::Decl*> seen_;
  unsigned mendedTypes_ = 0;
};

} // namespace arc_rewrite
