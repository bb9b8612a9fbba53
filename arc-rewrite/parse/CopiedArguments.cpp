#include "parse/CopiedArguments.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/DiagnosticSema.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class StatementWalk : public DynamicRecursiveASTVisitor {
public:
  explicit StatementWalk(llvm::function_ref<void(Stmt*)> visit) : visit_(visit) {
    ShouldVisitTemplateInstantiations = true;
  }

  void run(ASTContext& context) {
    for (Decl* declaration : context.getTranslationUnitDecl()->noload_decls())
      TraverseDecl(declaration);
  }

  bool VisitStmt(Stmt* statement) override {
    visit_(statement);
    return true;
  }

private:
  llvm::function_ref<void(Stmt*)> visit_;
};

bool deducesTwoTypes(const ClangError& error) {
  return llvm::any_of(error.notes, [](const StoredDiagnostic& note) {
    return note.getID() == diag::note_ovl_candidate_inconsistent_deduction;
  });
}

/// A `+` would take only part of a binary or conditional expression.
bool canBeCopied(const Expr* argument) {
  const QualType type = argument->getType();
  return !type.isNull() && type->isPointerType() && type.getObjCGCAttr() != Qualifiers::GCNone &&
         !isa<BinaryOperator, AbstractConditionalOperator>(argument);
}

bool precedesArgument(const clang::Token& token) {
  return token.isOneOf(tok::l_paren, tok::l_brace, tok::comma);
}

} // namespace

void CopiedArguments::apply(const clang::Token& token, ArrayRef<clang::Token> recorded,
                            Preprocessor& preprocessor) const {
  if (!precedesArgument(token) || !isCopied_.lookup(recorded.size() - 1))
    return;
  clang::Token plus = token;
  plus.setKind(tok::plus);
  // As a reinjected token, it is not recorded.
  preprocessor.EnterTokenStream(ArrayRef(plus).copy(preprocessor.getPreprocessorAllocator()),
                                /*DisableMacroExpansion=*/true, /*IsReinject=*/true);
}

bool CopiedArguments::learn(ArrayRef<ClangError> errors, ArrayRef<clang::Token> recorded,
                            ASTContext& context) {
  if (isCopied_.empty() && llvm::none_of(errors, deducesTwoTypes))
    return false;
  llvm::DenseMap<SourceLocation, std::size_t> places;
  for (const auto [place, token] : llvm::enumerate(recorded))
    places[token.getLocation()] = place;

  const auto applied = isCopied_;
  const auto withdraw = [&](SourceLocation plus) {
    if (const auto found = places.find(plus);
        found != places.end() && applied.lookup(found->second)) {
      isCopied_[found->second] = false;
      changed_ = true;
    }
  };
  for (const ClangError& error : errors)
    withdraw(error.diagnostic.getLocation());
  StatementWalk([&](Stmt* statement) {
    // A reference that could be stored through must have the slot itself.
    if (const auto* copy = dyn_cast<MaterializeTemporaryExpr>(statement);
        copy && !copy->getType().isConstQualified() && isa<UnaryOperator>(copy->getSubExpr()))
      withdraw(copy->getBeginLoc());
    auto* failedCall = dyn_cast<RecoveryExpr>(statement);
    for (const Expr* argument : failedCall ? failedCall->subExpressions() : ArrayRef<Expr*>()) {
      withdraw(argument->getBeginLoc());
      const std::size_t place = places.lookup(argument->getBeginLoc());
      if (place > 0 && precedesArgument(recorded[place - 1]) && canBeCopied(argument))
        changed_ |= isCopied_.try_emplace(place - 1, true).second;
    }
  }).run(context);
  return changed_;
}

void CopiedArguments::restore(ArrayRef<clang::Token> recorded, ASTContext& context) const {
  llvm::DenseSet<SourceLocation> added;
  for (const auto& [place, isCopied] : isCopied_)
    if (isCopied && place < recorded.size())
      added.insert(recorded[place].getLocation());
  if (added.empty())
    return;
  StatementWalk([&](Stmt* statement) {
    for (Stmt*& child : statement->children())
      if (auto* plus = dyn_cast_or_null<UnaryOperator>(child);
          plus && added.contains(plus->getOperatorLoc()))
        child = plus->getSubExpr();
  }).run(context);
}

} // namespace arc_rewrite
