// Refuses another library's own ways to count, and offers to remove them.
#include "check/ForeignRule.h"
#include "check/Rules.h"
#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/Attr.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringExtras.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Effect = ForeignConvention::Effect;

bool countsByHand(const ForeignConvention& convention) { return convention.countsByHand(); }

bool countsByHand(const Decl* function) {
  const std::optional<ForeignConvention> convention = conventionOn(function);
  return convention && convention->countsByHand();
}

/// A `void*` that a bridge handed out is the user's to count.
bool countsForeignPointer(const Call& call) {
  const auto isForeign = [](const Expr* value) {
    const QualType type = value->IgnoreParenCasts()->getType();
    return isForeignPointer(underlyingManagedPointer(type)) ||
           foreignRootOf(type->getAsCXXRecordDecl());
  };
  return (call.receiver && isForeign(call.receiver)) ||
         llvm::any_of(call.arguments, [&](const Call::Argument& each) {
           return isForeign(each.value) || isForeignPointer(each.value->getType());
         });
}

class LibraryCounting : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitStmt(Stmt* statement) override {
    if (!isa<Expr, DeclStmt, ReturnStmt, CoreturnStmt>(statement))
      for (const Stmt* child : statement->children())
        if (child)
          isInBlock_.try_emplace(unit().sources.getExpansionLoc(child->getBeginLoc()),
                                 isa<CompoundStmt>(statement));
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    const auto* cleanup = variable->getAttr<CleanupAttr>();
    if (!cleanup || !isForeignPointer(variable->getType()))
      return true;
    const CharSourceRange macro = unit().sources.getExpansionRange(cleanup->getLocation());
    Finding& finding = refuse(cleanup->getLocation(), "a cleanup function counts by hand, and the "
                                                      "variable is released anyway; remove it");
    if (unit().sources.getExpansionLoc(variable->getTypeSpecStartLoc()) == macro.getBegin())
      finding.fix(FixItHint::CreateReplacement(
          macro, usualNameOf(variable->getType()->getPointeeCXXRecordDecl()) + "*"));
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->getOpcode() == BO_Assign && isPlainField(operation->getLHS()))
      storedInPlainField_.insert(operation->getRHS()->IgnoreParenCasts());
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    if (call && countsByHand(call->callee) && countsForeignPointer(*call))
      checkCounting(cast<CallExpr>(expression), *call);
    if (call && isStandard(call->callee))
      for (const Call::Argument& argument : call->arguments)
        if (countsByHand(argument.value->IgnoreImplicit()->getReferencedDeclOfCallee()))
          refuse(argument.value->getSourceRange(),
                 "this function counts by hand, which would upset the automatic counts; keep the "
                 "pointer in a strong slot");
    return true;
  }

private:
  void checkCounting(const CallExpr* expression, const Call& call) {
    const SourceLocation name = expression->getCallee()->IgnoreParenImpCasts()->getExprLoc();
    const auto macro = model().libraries.conventions.macroAround(unit(), name, countsByHand);
    const ForeignConvention own = *conventionOn(call.callee);
    const SourceRange where = macro.line ? macro.range.getAsRange() : expression->getSourceRange();
    const bool isWritten = !isSpelledInLibrary(unit(), macro.line ? where.getBegin() : name);
    // As in Py_RETURN_NONE: what retains and gives the reference is one more owned result.
    if (!isWritten && own.givesReference())
      return;
    Finding& finding =
        refuse(where, (isWritten ? "'" : "this macro's '") +
                          (macro.line ? macro.name.str() : call.callee->getNameAsString()) +
                          "' counts by hand, which would upset the automatic counts; remove it, "
                          "and assign nullptr to let go of an object early");
    finding.coversMacro = macro.line != nullptr;
    const Effect effect = macro.line ? macro.line->convention.effect : own.effect;
    if (effect == Effect::Counts && mayReleaseWhatFreedObjectHad(call))
      finding.note(where, "if the freed object had this reference, take it over with "
                          "'(void)(__bridge_transfer Type*)(__bridge void*)pointer'");
    else if (storedInPlainField_.contains(expression) ||
             llvm::any_of(call.arguments, [&](auto& each) { return isPlainField(each.value); }))
      finding.note(where, "a plain field counts nothing; give it a reference with "
                          "'__bridge_retained', and take that back with '__bridge_transfer'");
    else if (where.getBegin().isFileID() && where.getEnd().isFileID())
      finding.fix(removal(where, effect, macro.line ? nullptr : call.receiver));
  }

  [[nodiscard]] bool isPlainField(const Expr* slot) const {
    slot = slot->IgnoreParenCasts();
    return isa<MemberExpr>(slot) && isForeignPointer(slot->getType()) &&
           ownershipOf(unit(), slot) == Ownership::Unretained;
  }

  /// As with a Python object's reference to its type, which no slot stands for.
  [[nodiscard]] bool mayReleaseWhatFreedObjectHad(const Call& call) const {
    const auto frees = [](const Stmt* part) {
      const std::optional<Call> other = isa<Expr>(part) ? Call::of(cast<Expr>(part)) : std::nullopt;
      return other && llvm::any_of(other->arguments, [](const Call::Argument& argument) {
               return argument.role == Role::Frees;
             });
    };
    const Expr* operand =
        call.arguments.empty() ? nullptr : beneathCasts(unit(), call.arguments.back().value);
    return operand && !isa<MemberExpr>(operand) && function() &&
           anyPart(function()->getBody(), frees);
  }

  [[nodiscard]] FixItHint removal(SourceRange where, Effect effect, const Expr* receiver) const {
    const std::optional<clang::Token> next = tokenAfter(where.getEnd());
    const auto statement = isInBlock_.find(where.getBegin());
    if (effect == Effect::Counts && statement != isInBlock_.end() && next && next->is(tok::semi))
      return FixItHint::CreateReplacement({where.getBegin(), next->getLocation()},
                                          statement->second ? "" : "{}");
    if (receiver)
      return FixItHint::CreateReplacement(
          where, receiver->isImplicitCXXThis() ? "this" : textOf(receiver->getSourceRange()));
    SmallVector<StringRef, 2> arguments = writtenArguments(where);
    if (arguments.size() != (effect == Effect::Assigns ? 2U : 1U))
      return {};
    if (effect == Effect::Clears)
      arguments.push_back("nullptr");
    arguments.front().consume_front("&");
    return FixItHint::CreateReplacement(where, llvm::join(arguments, " = "));
  }

  /// From the text, since a macro's arguments are not in the AST.
  [[nodiscard]] SmallVector<StringRef, 2> writtenArguments(SourceRange use) const {
    SmallVector<StringRef, 2> arguments;
    SourceLocation start;
    int depth = 0;
    for (auto token = tokenAfter(use.getBegin()); token && token->getLocation() <= use.getEnd();
         token = tokenAfter(token->getLocation())) {
      if (depth == 1 && token->isOneOf(tok::comma, tok::r_paren))
        arguments.push_back(textOf(CharSourceRange::getCharRange(start, token->getLocation())));
      depth += token->isOneOf(tok::l_paren, tok::l_brace) ? 1 : 0;
      depth -= token->isOneOf(tok::r_paren, tok::r_brace) ? 1 : 0;
      if (depth == 1 && token->isOneOf(tok::comma, tok::l_paren))
        start = token->getEndLoc();
    }
    return arguments;
  }

  [[nodiscard]] std::optional<clang::Token> tokenAfter(SourceLocation token) const {
    return Lexer::findNextToken(token, unit().sources, unit().context.getLangOpts());
  }
  [[nodiscard]] StringRef textOf(CharSourceRange range) const {
    return Lexer::getSourceText(range, unit().sources, unit().context.getLangOpts()).trim();
  }
  [[nodiscard]] StringRef textOf(SourceRange range) const {
    return textOf(CharSourceRange::getTokenRange(range));
  }

  /// By where each statement starts: whether it can go without leaving another one short of a body.
  llvm::DenseMap<SourceLocation, bool> isInBlock_;
  llvm::DenseSet<const Expr*> storedInPlainField_;
};

} // namespace

std::unique_ptr<Rule> ruleForLibraryCounting(const Model& model, Findings& findings) {
  return std::make_unique<LibraryCounting>(model, findings);
}

} // namespace arc_rewrite
