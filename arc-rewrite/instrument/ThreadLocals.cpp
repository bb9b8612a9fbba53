// Follows each `thread_local` that may hold objects with a variable that dies just before it, so
// that the leak report can count it among the globals.
#include "instrument/Holding.h"
#include "instrument/Instrumenter.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/DeclTemplate.h>

#include <set>

using namespace clang;

namespace arc_rewrite {
namespace {

class ThreadLocalInstrumenter : public DialectVisitor {
public:
  explicit ThreadLocalInstrumenter(const Unit& unit) : DialectVisitor(unit) {
    ShouldVisitTemplateInstantiations = false;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (variable->getLexicalDeclContext()->getRedeclContext()->isFileContext() &&
        variable->isThisDeclarationADefinition() && !variable->isTemplated())
      follow(variable);
    return true;
  }

  /// A statement's head has no room for a second declaration.
  bool VisitCompoundStmt(CompoundStmt* block) override {
    for (const Stmt* statement : block->body())
      if (const auto* declarations = dyn_cast<DeclStmt>(statement))
        for (const Decl* each : declarations->decls())
          if (const auto* variable = dyn_cast<VarDecl>(each); variable && variable->isStaticLocal())
            follow(variable);
    return true;
  }

  void addEdits(std::vector<Edit>& edits) const {
    for (const TokenIndex semicolon : semicolons_)
      edits.push_back({Edit::Kind::Wrap,
                       {semicolon, semicolon},
                       {},
                       {" ARC_AFTER_THREAD_LOCAL(" + std::to_string(semicolon) + ");"}});
  }

private:
  void follow(const VarDecl* variable) {
    const TokenStream& tokens = unit().tokens;
    const std::optional<TokenRange> range = tokens.rangeOf(variable->getSourceRange());
    if (!variable->getTLSKind() || inInstantiation() || !range || !mayHoldObjects(unit(), variable))
      return;
    TokenIndex end = endOfDeclarator(tokens, *range);
    while (tokens[end].kind == tok::comma)
      end = endOfDeclarator(tokens, {range->first, end});
    if (tokens[end].kind == tok::semi && unit().inDialect(tokens[end].location))
      semicolons_.insert(end);
  }

  std::set<TokenIndex> semicolons_;
};

} // namespace

void instrumentThreadLocals(const Plan& plan, std::vector<Edit>& edits) {
  ThreadLocalInstrumenter instrumenter(plan.model.unit);
  instrumenter.run();
  instrumenter.addEdits(edits);
}

} // namespace arc_rewrite
