#include "plan/SpelledUses.h"

#include "model/Conventions.h"
#include "model/DialectVisitor.h"
#include "model/Managed.h"
#include "model/Syntax.h"
#include "plan/Instantiations.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isConverted(const Call::Argument& argument) {
  if (argument.type.isNull() || !involvesManagedPointer(argument.type))
    return false;
  const Expr* written = argument.value->IgnoreUnlessSpelledInSource();
  return isBracedList(written) || isa<CXXDefaultArgExpr>(written) ||
         !ASTContext::hasSameUnqualifiedType(written->getType(),
                                             argument.type.getNonReferenceType());
}

} // namespace

class SpelledUses::UseFinder : public DialectVisitor {
public:
  UseFinder(const Unit& unit, SpelledUses& result) : DialectVisitor(unit), uses_(result.uses_) {}

  /// Another file may name this one, by the signature that it has there.
  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (isTemplateExplicitInstantiationOrSpecialization(function->getTemplateSpecializationKind()))
      note(function, {.fewestSpelled = 0});
    return true;
  }

  bool VisitCallExpr(CallExpr* expression) override {
    if (const std::optional<Call> call = Call::of(expression);
        call && llvm::none_of(call->arguments, isConverted))
      exactCallee_ = expression->getCallee()->IgnoreParenImpCasts();
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    note(use->getDecl(), {use->getNumTemplateArgs(), use != exactCallee_});
    return true;
  }

  bool VisitMemberExpr(MemberExpr* use) override {
    note(use->getMemberDecl(), {use->getNumTemplateArgs(), use != exactCallee_});
    return true;
  }

private:
  void note(const ValueDecl* used, Uses use) {
    const auto* function = dyn_cast<FunctionDecl>(used);
    if (!function || !function->getPrimaryTemplate())
      return;
    const Decl* pattern = patternOf(function)->getCanonicalDecl();
    Uses& all = uses_.try_emplace(pattern, use).first->second;
    all.fewestSpelled = std::min(all.fewestSpelled, use.fewestSpelled);
    all.anyFitsBoth |= use.anyFitsBoth;
  }

  llvm::DenseMap<const Decl*, Uses>& uses_;
  /// Of the call that converts nothing, which is visited just before it.
  const Expr* exactCallee_ = nullptr;
};

SpelledUses::SpelledUses(const Unit& unit) { UseFinder(unit, *this).run(); }

bool SpelledUses::ruleOutTwin(const WrittenType& written) const {
  const auto* function = dyn_cast<FunctionDecl>(written.deducedIn);
  const FunctionDecl* definition = function ? function->getDefinition() : nullptr;
  const TemplateTypeParmType* parameter = deducedParameter(written);
  if (!definition || parameter->isParameterPack())
    return false;
  // Another file that included it and called the twin would have other statics.
  if (hasStatics(definition) && definition->isExternallyVisible() &&
      !definition->getASTContext().getSourceManager().isInMainFile(definition->getLocation()))
    return false;
  const Uses uses = uses_.lookup(function->getCanonicalDecl());
  return uses.anyFitsBoth && uses.fewestSpelled > parameter->getIndex();
}

} // namespace arc_rewrite
