// A capture with an initialiser takes its variable's name, but not quite its type: GCC adds
// `const`, and an instantiation that leaves it out has a stand-in. This plans the places that would
// notice.
#include "model/Managed.h"
#include "plan/OuterUses.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

MentionCapture mentionOf(const ValueDecl* variable, MentionCapture::Kind kind) {
  return {kind, variable->getType().isConstQualified()};
}

/// The `x` of `decltype(x)`, or null.
const VarDecl* variableIn(TypeLoc type) {
  const auto query = type.getAs<DecltypeTypeLoc>();
  const auto* use = query ? dyn_cast<DeclRefExpr>(query.getUnderlyingExpr()) : nullptr;
  return use ? dyn_cast<VarDecl>(use->getDecl()) : nullptr;
}

class MentionPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool TraverseBlockExpr(BlockExpr* literal) override {
    const llvm::SaveAndRestore outer(optional_);
    if (inPattern() && !inInstantiation())
      for (const OuterUse& use : findVaryingUses(unit(), literal->getBlockDecl()))
        if (use.variable && !use.usedIf.empty())
          optional_.push_back(use.variable);
    return PlanningVisitor::TraverseBlockExpr(literal);
  }

  /// That of a `__block` variable is taken of an expression in the output.
  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc type, bool traverseQualifier) override {
    const VarDecl* variable = variableIn(type);
    if (!variable || isShared(variable) || !mayHaveInitialiser(variable))
      return PlanningVisitor::TraverseDecltypeTypeLoc(type, traverseQualifier);
    builder().add(type.getSourceRange(), mentionOf(variable, MentionCapture::Kind::Type));
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    if (use->isNonOdrUse() == NOUR_Unevaluated && llvm::is_contained(optional_, use->getDecl()))
      builder().add(use->getSourceRange(),
                    mentionOf(use->getDecl(), MentionCapture::Kind::Operand));
    return true;
  }

  bool VisitTypeLoc(TypeLoc type) override {
    TypeLoc root = type;
    while (const TypeLoc outer = root.getPrefix().getAsTypeLoc())
      root = outer;
    const auto whole = root != type && llvm::is_contained(optional_, variableIn(root))
                           ? tokens().rangeOf(type.getSourceRange())
                           : std::nullopt;
    if (whole && !type.getType()->isDependentType() && type.getBeginLoc() == root.getBeginLoc() &&
        tokens()[whole->last + 1].kind != tok::coloncolon)
      builder().add(*whole, MentionCapture{MentionCapture::Kind::MemberType});
    return true;
  }

  bool VisitMemberExpr(MemberExpr* member) override { return visitMember(member); }
  bool VisitUnresolvedMemberExpr(UnresolvedMemberExpr* member) override {
    return visitMember(member);
  }

private:
  template <class Member> bool visitMember(const Member* member) {
    if (!optional_.empty() && member->hasExplicitTemplateArgs() && !member->hasTemplateKeyword() &&
        !member->isImplicitAccess())
      builder().add(SourceRange(member->getMemberLoc()),
                    MentionCapture{MentionCapture::Kind::MemberTemplate});
    return true;
  }

  /// Whether the output could give one to its capture by a closure around this place.
  [[nodiscard]] bool mayHaveInitialiser(const VarDecl* variable) const {
    const QualType type = variable->getType();
    const bool isOuter = variable->hasLocalStorage() && !variable->isInitCapture() && function() &&
                         cast<Decl>(variable->getDeclContext()) != function();
    return llvm::is_contained(optional_, variable) ||
           (isOuter && (isManagedPointer(type) || copiesDifferentlyIfConst(type)));
  }

  /// What the blocks around this place may leave out.
  SmallVector<const VarDecl*, 4> optional_;
};

} // namespace

Planner plannerOfCaptureMentions(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<MentionPlanner>(plan, builder);
}

} // namespace arc_rewrite
