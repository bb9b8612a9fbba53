// Lets the leak report look before any global dies: at the end of `main`, at a call of `exit`, and,
// in case an ordinary file has both, just before each `thread_local` that may hold objects.
#include "instrument/Holding.h"
#include "instrument/Instrumenter.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/DeclTemplate.h>

#include <set>

using namespace clang;

namespace arc_rewrite {
namespace {

class EndingInstrumenter : public ExpressionInstrumenter {
public:
  explicit EndingInstrumenter(const Unit& unit) : ExpressionInstrumenter(unit) {
    ShouldVisitTemplateInstantiations = false;
  }

  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (function->isMain() && function->doesThisDeclarationHaveABody())
      if (const auto* body = dyn_cast<CompoundStmt>(function->getBody()))
        mainsBrace_ = unit().tokens.indexOf(body->getLBracLoc());
    return true;
  }

  bool VisitCallExpr(CallExpr* call) override {
    const FunctionDecl* callee = call->getDirectCallee();
    if (callee && callee->isExternC() && callee->getIdentifier() && callee->getName() == "exit")
      if (const std::optional<TokenRange> name = rangeOf(call->getCallee()))
        exits_.insert(*name);
    return true;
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
    if (mainsBrace_)
      edits.push_back({Edit::Kind::Wrap, {*mainsBrace_, *mainsBrace_}, {}, {" ARC_IN_MAIN;"}});
    for (const TokenRange name : exits_)
      edits.push_back({Edit::Kind::Replace, name, {"arc::instrumented::exit"}});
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

  std::optional<TokenIndex> mainsBrace_;
  std::set<TokenRange> exits_;
  std::set<TokenIndex> semicolons_;
};

} // namespace

void instrumentEndings(const Plan& plan, std::vector<Edit>& edits) {
  EndingInstrumenter instrumenter(plan.model.unit);
  instrumenter.run();
  instrumenter.addEdits(edits);
}

} // namespace arc_rewrite
