#include "verify/Answers.h"

#include "verify/Candidates.h"
#include "verify/TypeShape.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {

UserLine AnswerFinder::placeOf(SourceLocation location) {
  return lines_.of(location, unit().sources);
}

UserLine AnswerFinder::ownPlaceOf(SourceLocation location) {
  return unit().inDialect(location) ? placeOf(location) : UserLine();
}

Site AnswerFinder::siteAt(Site::Kind kind, std::string name, SourceLocation location) {
  return {kind, std::move(name), placeOf(location),
          substitution_ ? substitution_->shape : shapeOfArguments(declaration())};
}

template <class Question>
void AnswerFinder::addAnswer(const Question* question, SourceLocation location) {
  if (const std::optional<TraitAnswer> answer = answerOf(unit(), question);
      answer && answersMatter())
    choices_[siteAt(Site::Kind::Trait, answer->trait.str(), location)].add(
        {.kind = Outcome::Kind::Answer,
         .answer = answer->value,
         .requestedAt = ownPlaceOf(request_)});
}

void AnswerFinder::addNoexcept(const FunctionDecl* function) {
  const auto* signature = function->getType()->getAs<FunctionProtoType>();
  if (!signature || !signature->getNoexceptExpr() || inPattern())
    return;
  idle_.insert(signature->getNoexceptExpr());
  choices_[siteAt(Site::Kind::Noexcept, nameOf(function), function->getLocation())].add(
      {Outcome::Kind::Answer, signature->isNothrow()});
}

void AnswerFinder::addType(const Type* type, SourceLocation location) {
  addAnswer(type, location);
  if (const auto* use = dyn_cast<TemplateSpecializationType>(type);
      use && use->isTypeAlias() && !use->isInstantiationDependentType() && answersMatter())
    if (const TemplateDecl* alias = use->getTemplateName().getAsTemplateDecl();
        alias && unit().inDialect(alias->getLocation()))
      instances_.try_emplace(use, substitution_ ? request_ : location);
}

void AnswerFinder::noteInstance(const Decl* instance, SourceLocation request) {
  if (!inPattern())
    instances_.try_emplace(instance, request);
}

void AnswerFinder::traverseSubstitutions() {
  // Traversal finds more instances.
  for (std::size_t next = 0; next < instances_.size(); ++next) {
    const auto [instance, request] = instances_.begin()[next];
    request_ = request;
    const auto* alias = dyn_cast<const TemplateSpecializationType*>(instance);
    for (const Substitution& each : alias ? substitutionsOf(unit(), alias)
                                          : substitutionsOf(unit(), cast<const Decl*>(instance))) {
      const llvm::SaveAndRestore outer(substitution_, &each);
      TraverseTemplateArgument(each.result);
    }
  }
}

bool AnswerFinder::VisitExpr(Expr* expression) {
  addAnswer(expression, expression->getBeginLoc());
  return true;
}

bool AnswerFinder::VisitTypeLoc(TypeLoc type) {
  if (!substitution_)
    addType(type.getTypePtr(), type.getBeginLoc());
  return true;
}

/// What a template's text became has types without places.
bool AnswerFinder::VisitType(Type* type) {
  if (substitution_)
    addType(type, substitution_->location);
  return true;
}

bool AnswerFinder::VisitCXXRecordDecl(CXXRecordDecl* record) {
  if (record->isThisDeclarationADefinition())
    for (const CXXBaseSpecifier& base : record->bases())
      addAnswer(base.getType()->getAsCXXRecordDecl(), base.getBeginLoc());
  return true;
}

bool AnswerFinder::dataTraverseStmtPre(Stmt* statement) {
  idleDepth_ += idle_.count(statement);
  return true;
}
/// Other instantiations may share the statement.
bool AnswerFinder::dataTraverseStmtPost(Stmt* statement) {
  if (idle_.erase(statement))
    --idleDepth_;
  return true;
}

bool AnswerFinder::VisitBinaryOperator(BinaryOperator* operation) {
  if (const Expr* idle = answersMatter() ? connectives_.idleOperandOf(operation) : nullptr)
    idle_.insert(idle);
  return true;
}

/// The parse checks it.
bool AnswerFinder::VisitStaticAssertDecl(StaticAssertDecl* assertion) {
  idle_.insert(assertion->getAssertExpr());
  return true;
}

bool AnswerFinder::VisitIfStmt(IfStmt* statement) {
  if (!statement->isConstexpr() || inPattern())
    return true;
  idle_.insert(statement->getCond());
  // The runtime's macro repeats a choice that is made, and compared, elsewhere.
  if (unit().files.roleOf(unit().sources.getSpellingLoc(statement->getIfLoc())) ==
      FileRole::Runtime)
    return true;
  if (const std::optional<Stmt*> kept = statement->getNondiscardedCase(unit().context))
    choices_[siteAt(Site::Kind::Branch, "", statement->getIfLoc())].add(
        {Outcome::Kind::Answer, *kept == statement->getThen()});
  return true;
}

} // namespace arc_rewrite
