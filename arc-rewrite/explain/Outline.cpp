// One walk, in which what is inside overwrites what is around it. Clang's own map of parents would
// load the whole preamble.
#include "explain/Outline.h"

#include "model/DialectVisitor.h"
#include "model/Names.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/ASTLambda.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

template <class T> void fillRange(std::vector<T>& byToken, TokenRange range, const T& value) {
  for (TokenIndex token = range.first; token <= range.last; ++token)
    byToken[token] = value;
}

} // namespace

class Outline::Finder : public DialectVisitor {
public:
  Finder(const Unit& unit, Outline& outline) : DialectVisitor(unit), outline_(outline) {}

  bool TraverseStmt(Stmt* statement) override {
    if (!statement)
      return true;
    outline_.parents_[statement] = parent_;
    if (isa<Expr>(statement) && !isa_and_nonnull<Expr>(parent_) && !inInstantiation())
      if (const auto range = unit().tokens.rangeOf(statement->getSourceRange()))
        fillRange(outline_.fullExpressionEnds_, *range, range->last);
    const llvm::SaveAndRestore<const Stmt*> outer(parent_, statement);
    return DialectVisitor::TraverseStmt(statement);
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer* initialiser) override {
    outline_.initialised_[initialiser->getInit()] = initialiser->getAnyMember();
    return DialectVisitor::TraverseConstructorInitializer(initialiser);
  }

  bool VisitVarDecl(VarDecl* variable) override {
    outline_.initialised_[variable->getInit()] = variable;
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    outline_.initialised_[field->getInClassInitializer()] = field;
    return true;
  }

  bool VisitDeclStmt(DeclStmt* statement) override {
    for (const Decl* declared : statement->decls())
      outline_.declarations_[declared] = statement;
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (function->doesThisDeclarationHaveABody() && !isLambdaCallOperator(function))
      addFunction(function);
    return true;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition() && !record->isAnonymousStructOrUnion())
      addFunction(record);
    return true;
  }

private:
  void addFunction(const NamedDecl* declared) {
    const auto range = unit().tokens.rangeOf(declared->getSourceRange());
    if (!range || inInstantiation())
      return;
    fillRange<std::optional<unsigned>>(outline_.functionsByToken_, *range,
                                       outline_.functions_.size());
    outline_.functions_.push_back({qualifiedNameOf(declared), *range, isa<RecordDecl>(declared)});
  }

  Outline& outline_;
  const Stmt* parent_ = nullptr;
};

Outline::Outline(const Unit& unit)
    : tokens_(unit.tokens), fullExpressionEnds_(unit.tokens.size()),
      functionsByToken_(unit.tokens.size()) {
  Finder(unit, *this).run();
}

std::optional<TokenRange> Outline::lifetimeOf(const VarDecl* variable) const {
  const Stmt* scope = parentOf(declarations_.lookup(variable));
  while (isa_and_nonnull<LabelStmt, SwitchCase>(scope))
    scope = parentOf(scope);
  const std::optional<TokenIndex> name = tokens_.indexOf(variable->getLocation());
  if (!scope || !name || !variable->hasLocalStorage())
    return std::nullopt;
  const std::optional<TokenRange> around = statementTokens(tokens_, scope);
  const std::optional<TokenIndex> end = tokens_.indexOf(scope->getEndLoc());
  if (!around || !end)
    return std::nullopt;
  return TokenRange{*name, tokens_[*end].kind == tok::r_brace ? *end : around->last};
}

} // namespace arc_rewrite
