#include "parse/TemplateMender.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// What Clang reads in order to instantiate the declaration.
Decl* patternToInstantiate(Decl* entity) {
  Decl* pattern = nullptr;
  if (const auto* function = dyn_cast<FunctionDecl>(entity))
    pattern = function->getTemplateInstantiationPattern();
  else if (auto* record = dyn_cast<CXXRecordDecl>(entity))
    pattern = record->getTemplateInstantiationPattern();
  else if (const auto* variable = dyn_cast<VarDecl>(entity))
    pattern = variable->getTemplateInstantiationPattern();
  return pattern ? pattern : entity;
}

/// The part of a type that its specifiers spell.
TypeLoc innermostOf(TypeLoc type) {
  while (const TypeLoc inner = type.getNextTypeLoc())
    type = inner;
  return type;
}

FileID fileOfUse(const Sema& sema, SourceLocation location) {
  return sema.SourceMgr.getDecomposedExpansionLoc(location).first;
}

} // namespace

void TemplateMender::mark(SourceLocation token, Carrier carrier) {
  if (token.isInvalid())
    return;
  marks_[token] = carrier;
  markedFiles_.insert(fileOfUse(sema_, token));
}

void TemplateMender::atTemplateBegin(const Sema&, const Sema::CodeSynthesisContext& step) {
  for (Decl* entity : {step.Entity, static_cast<Decl*>(step.Template)}) {
    Decl* pattern = entity ? patternToInstantiate(entity) : nullptr;
    if (pattern && !pattern->isFromASTFile() && pattern->isTemplated() &&
        seen_.insert(pattern).second &&
        markedFiles_.contains(fileOfUse(sema_, pattern->getLocation())))
      TraverseDecl(pattern);
  }
}

bool TemplateMender::TraverseTemplateArgumentLoc(const TemplateArgumentLoc& argument) {
  if (argument.getArgument().getKind() == TemplateArgument::Type)
    mend(argument.getTypeSourceInfo());
  return DynamicRecursiveASTVisitor::TraverseTemplateArgumentLoc(argument);
}

/// An alias template is instantiated from its type alone, which must have the mended arguments.
bool TemplateMender::TraverseTypeAliasDecl(TypeAliasDecl* alias) {
  const unsigned before = mendedTypes_;
  DynamicRecursiveASTVisitor::TraverseTypeAliasDecl(alias);
  if (mendedTypes_ != before && alias->getDescribedAliasTemplate())
    if (TypeSourceInfo* rebuilt = sema_.RebuildTypeInCurrentInstantiation(
            alias->getTypeSourceInfo(), alias->getLocation(), alias->getDeclName()))
      alias->setTypeSourceInfo(rebuilt);
  mend(alias->getTypeSourceInfo());
  return true;
}

/// The attribute does not reach a trailing result.
bool TemplateMender::VisitFunctionDecl(FunctionDecl* function) {
  mend(function->getTypeSourceInfo());
  return true;
}

bool TemplateMender::VisitExplicitCastExpr(ExplicitCastExpr* cast) {
  mend(cast->getTypeInfoAsWritten());
  return true;
}

bool TemplateMender::VisitCXXNewExpr(CXXNewExpr* made) {
  mend(made->getAllocatedTypeSourceInfo());
  return true;
}

void TemplateMender::mend(TypeSourceInfo* written) {
  if (!written || !written->getType()->isDependentType())
    return;
  const QualType before = written->getType();
  const TypeLoc name = innermostOf(written->getTypeLoc());
  for (const SourceLocation end : {name.getBeginLoc(), name.getEndLoc()})
    if (const auto mark = marks_.find(end); mark != marks_.end())
      addCarrier(sema_.Context, *written, mark->second);
  mendedTypes_ += written->getType() != before ? 1 : 0;
}

} // namespace arc_rewrite
