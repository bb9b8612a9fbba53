#include "plan/PlanBuilder.h"

#include "model/DialectVisitor.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class CorrectionFinder : public DialectVisitor {
public:
  CorrectionFinder(const Unit& unit, llvm::DenseMap<SourceLocation, SourceLocation>& corrections)
      : DialectVisitor(unit), corrections_(corrections) {}

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    if (inPattern() && !inInstantiation())
      corrections_[made->getBeginLoc()] = made->getEndLoc();
    return true;
  }

  bool VisitUserDefinedLiteral(UserDefinedLiteral* literal) override {
    corrections_[literal->getUDSuffixLoc()] = literal->getBeginLoc();
    return true;
  }

private:
  llvm::DenseMap<SourceLocation, SourceLocation>& corrections_;
};

} // namespace

PlanBuilder::PlanBuilder(const Unit& unit) : unit_(unit) {
  CorrectionFinder(unit, corrections_).run();
}

std::optional<TokenRange> PlanBuilder::locate(SourceRange where) const {
  where.setEnd(corrections_.lookup_or(where.getEnd(), where.getEnd()));
  if (!unit_.tokens.indexOf(where.getBegin()))
    where.setBegin(corrections_.lookup(where.getBegin()));
  const std::optional<TokenRange> range = unit_.tokens.rangeOf(where);
  if (!range)
    unit_.reporter.refuse(where, "cannot rewrite this: the counting that it needs has no place in "
                                 "the text; give the value a variable of its own");
  return range;
}

void PlanBuilder::refuseMixed(SourceRange where) const {
  unit_.reporter.refuse(where, "the instantiations of the template need different counting here; "
                               "choose between them with 'if constexpr' or an overload");
}

std::vector<Operation> PlanBuilder::finish() {
  std::vector<Operation> ordered;
  for (std::vector<Operation>& ofOneKind : operations_)
    llvm::append_range(ordered, llvm::make_range(std::make_move_iterator(ofOneKind.begin()),
                                                 std::make_move_iterator(ofOneKind.end())));
  return ordered;
}

SourceRange writtenRange(const Expr* expression) {
  const auto* call = dyn_cast<CXXOperatorCallExpr>(expression);
  return call && call->getOperator() == OO_Arrow ? writtenRange(call->getArg(0)->IgnoreImplicit())
                                                 : expression->getSourceRange();
}

TokenIndex endOfDeclarator(const TokenStream& tokens, TokenRange declaration) {
  for (TokenIndex index = declaration.last + 1;; ++index) {
    const tok::TokenKind kind = tokens[index].kind;
    // The AST's range leaves out the parenthesis that ends `Node* copy(node)`.
    if (kind == tok::r_paren
            ? matchingBracket(tokens, index) < declaration.first
            : llvm::is_contained({tok::comma, tok::semi, tok::colon, tok::eof}, kind))
      return index;
    if (kind == tok::l_paren || kind == tok::l_square || kind == tok::l_brace)
      index = matchingBracket(tokens, index);
  }
}

std::optional<TokenRange> PlanBuilder::locate(const Stmt* statement) const {
  return locate(statement->getSourceRange()) ? statementTokens(unit_.tokens, statement)
                                             : std::nullopt;
}

std::optional<TokenRange> statementTokens(const TokenStream& tokens, const Stmt* statement) {
  std::optional<TokenRange> range = tokens.rangeOf(statement->getSourceRange());
  // The AST cuts an instantiated `new T` short, so the rest of such a statement is searched for.
  if (range && llvm::is_contained({tok::kw_new, tok::coloncolon}, tokens[range->last].kind))
    while (!llvm::is_contained({tok::semi, tok::eof}, tokens[range->last + 1].kind))
      ++range->last;
  if (range && tokens[range->last].kind != tok::semi && tokens[range->last + 1].kind == tok::semi)
    ++range->last;
  return range;
}

} // namespace arc_rewrite
