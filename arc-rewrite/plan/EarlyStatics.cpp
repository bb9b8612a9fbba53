// Plans the statics that are made of literals and global blocks. These are constants in the
// dialect, so no other file's initialiser may find them nil, but no constant in the output.
#include "model/Managed.h"
#include "plan/Planners.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class EarlyPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitVarDecl(VarDecl* variable) override {
    if (!isCandidate(variable) || !anyPart(variable->getInit(), [&](const Stmt* part) {
          return isa<Expr>(part) && isLiteral(cast<Expr>(part));
        }))
      return true;
    // String and Number have no destructor that could tell when it runs.
    const QualType element = unit().context.getBaseElementType(variable->getType());
    const bool endsUnseen =
        element.isConstQualified() ||
        (mayBeTagged(element) && !isRootClass(element->getPointeeCXXRecordDecl()));
    if (!isConstant(variable->getInit()) ||
        (!endsUnseen && (variable->getQualifier() || variable->isStaticDataMember())))
      return true;
    builder().add(SourceRange(variable->getLocation()), InitialiseEarly{});
    if (!endsUnseen)
      releaseInOrder(variable);
    return true;
  }

private:
  /// Clang takes no priority for a variable whose type it has yet to deduce.
  [[nodiscard]] bool isCandidate(const VarDecl* variable) const {
    return variable->isFileVarDecl() && variable->hasInit() && !enclosingTemplate() &&
           !inInstantiation() && variable->getTLSKind() == VarDecl::TLS_None &&
           !variable->hasAttr<InitPriorityAttr>() && !variable->isConstexpr() &&
           !variable->getType()->getContainedDeducedType() &&
           !variable->getType().isDestructedType() &&
           holdsCountedSlot(unit(), variable->getType(), ownershipOf(unit(), variable));
  }

  [[nodiscard]] bool isLiteral(const Expr* value) const {
    const std::optional<TokenRange> range = tokens().rangeOf(value->getSourceRange());
    return isa<BlockExpr>(value) || (range && isa<UserDefinedLiteral>(value) &&
                                     tokens()[range->first].keyword == Keyword::Literal);
  }

  [[nodiscard]] bool isConstant(const Expr* value) const {
    value = value->IgnoreParenCasts();
    if (const auto* list = dyn_cast<InitListExpr>(value))
      return llvm::all_of(list->inits(), [&](const Expr* each) { return isConstant(each); });
    return isLiteral(value) || value->isConstantInitializer(unit().context, /*ForRef=*/false);
  }

  void releaseInOrder(const VarDecl* variable) {
    const std::optional<TokenRange> declaration = builder().locate(variable->getSourceRange());
    if (!declaration)
      return;
    TokenIndex end = endOfDeclarator(tokens(), *declaration);
    while (tokens()[end].kind == tok::comma)
      end = endOfDeclarator(tokens(), {end + 1, end + 1});
    builder()
        .obtain(TokenRange{end, end}, ReleaseInOrder{.names = {}, .isInline = variable->isInline()})
        .names.push_back(variable->getName().str());
  }
};

} // namespace

Planner plannerOfEarlyStatics(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<EarlyPlanner>(plan, builder);
}

} // namespace arc_rewrite
