// One walk, which is the same for the source and the output.
#include "verify/Choices.h"

#include "model/DialectVisitor.h"
#include "verify/Candidates.h"
#include "verify/RuntimeDeclarations.h"
#include "verify/Substitutions.h"
#include "verify/Traits.h"
#include "verify/TypeShape.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The primary template, partial specialisation or explicit specialisation that gave the instance.
template <class Partial, class Instance> const NamedDecl* definitionOf(const Instance* instance) {
  if (instance->isExplicitSpecialization())
    return instance;
  if (const auto* partial = dyn_cast<Partial*>(instance->getSpecializedTemplateOrPartial()))
    return partial;
  return instance->getSpecializedTemplate()->getCanonicalDecl();
}

/// The library may make and copy objects more or less often, and a vtable uses what nobody calls.
bool isUsedOnlyByChoice(const FunctionDecl* function) {
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(function))
    return constructor->getNumParams() > 0 && !constructor->isCopyOrMoveConstructor();
  return !method || (!isa<CXXDestructorDecl, CXXConversionDecl>(method) && !method->isVirtual() &&
                     !method->isCopyAssignmentOperator() && !method->isMoveAssignmentOperator());
}

/// The conversion of a `__block` variable that is a condition. In the output, the runtime calls it.
bool testsSharedVariable(const MemberExpr* member) {
  const auto* use = dyn_cast<DeclRefExpr>(member->getBase()->IgnoreImpCasts());
  return use && use->getLocation() == use->getDecl()->getLocation() &&
         use->getDecl()->hasAttr<BlocksAttr>();
}

bool takesManagedPointer(const ParmVarDecl* parameter) {
  return isManagedPointerOrSlot(parameter->getType().getNonReferenceType());
}

/// It is a better match for a slot than the overload that takes the plain pointer.
bool convertsManagedPointer(const FunctionDecl* function) {
  return function->getPrimaryTemplate() &&
         (isa<CXXConstructorDecl>(function) || function->getOverloadedOperator() == OO_Equal) &&
         llvm::any_of(function->parameters(), takesManagedPointer);
}

class ChoiceFinder : public DialectVisitor {
public:
  ChoiceFinder(const Unit& unit, UserLines& lines)
      : DialectVisitor(unit), lines_(lines), candidates_(unit, lines), connectives_(unit) {}

  Choices find() {
    run();
    for (const ClassTemplateDecl* primary : classTemplates_)
      addInstances<ClassTemplatePartialSpecializationDecl>(primary);
    for (const VarTemplateDecl* primary : variableTemplates_)
      addInstances<VarTemplatePartialSpecializationDecl>(primary);
    // Last, since it may instantiate what the program does not.
    traverseSubstitutions();
    // Ranks are known only now that every declaration has been seen.
    for (const auto& [site, chosen, requestedAt] : pending_) {
      Outcome outcome = candidates_.outcomeFor(chosen);
      outcome.requestedAt = requestedAt;
      choices_[site].add(outcome);
    }
    return std::move(choices_);
  }

  bool VisitDeclRefExpr(DeclRefExpr* reference) override {
    addReference(reference->getLocation(), reference->getDecl());
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    addAnswer(expression, expression->getBeginLoc());
    return true;
  }

  bool VisitTypeLoc(TypeLoc type) override {
    if (!substitution_)
      addType(type.getTypePtr(), type.getBeginLoc());
    return true;
  }

  /// What a template's text became has types without places.
  bool VisitType(Type* type) override {
    if (substitution_)
      addType(type, substitution_->location);
    return true;
  }

  /// An argument was visited where it was written.
  bool TraverseSubstTemplateTypeParmType(SubstTemplateTypeParmType*, bool) override { return true; }
  bool TraverseSubstTemplateTypeParmTypeLoc(SubstTemplateTypeParmTypeLoc, bool) override {
    return true;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition())
      for (const CXXBaseSpecifier& base : record->bases())
        addAnswer(base.getType()->getAsCXXRecordDecl(), base.getBeginLoc());
    return true;
  }

  bool VisitMemberExpr(MemberExpr* member) override {
    if (testsSharedVariable(member))
      return true;
    // An implied conversion has no name in the text.
    addReference(member->getExprLoc().isValid() ? member->getExprLoc() : member->getBeginLoc(),
                 member->getMemberDecl());
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* construction) override {
    const CXXConstructorDecl* constructor = construction->getConstructor();
    if (constructor->isInheritingConstructor())
      constructor = constructor->getInheritedConstructor().getConstructor();
    addReference(construction->getLocation(), constructor);
    return true;
  }

  bool dataTraverseStmtPre(Stmt* statement) override {
    idleDepth_ += idle_.count(statement);
    return true;
  }
  /// Other instantiations may share the statement.
  bool dataTraverseStmtPost(Stmt* statement) override {
    if (idle_.erase(statement))
      --idleDepth_;
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (const Expr* idle = answersMatter() ? connectives_.idleOperandOf(operation) : nullptr)
      idle_.insert(idle);
    return true;
  }

  /// The parse checks it.
  bool VisitStaticAssertDecl(StaticAssertDecl* assertion) override {
    idle_.insert(assertion->getAssertExpr());
    return true;
  }

  bool VisitIfStmt(IfStmt* statement) override {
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

  bool VisitFunctionDecl(FunctionDecl* function) override {
    const FunctionDecl* written = writtenFormOf(function);
    candidates_.add(written);
    addNoexcept(function);
    if (function->isTemplateInstantiation() && function->isReferenced())
      noteInstance(function);
    if (!isUsedOnlyByChoice(function))
      return true;
    const Site site{Site::Kind::Use, nameOf(function), placeOf(written->getLocation())};
    choices_.try_emplace(site);
    if (inPattern() || !function->isUsed())
      return true;
    pending_.push_back({site, written});
    if (convertsManagedPointer(function))
      choices_[{Site::Kind::Deduction, site.name, site.place}].add({Outcome::Kind::Answer, true});
    return true;
  }

  bool VisitCXXMethodDecl(CXXMethodDecl* method) override {
    if (inPattern() || !method->isFirstDecl() || method->getParent()->getNumBases() == 0 ||
        isa<CXXConstructorDecl, CXXDestructorDecl>(method))
      return true;
    const Site site = siteAt(Site::Kind::Override, nameOf(method), method->getLocation());
    for (const CXXMethodDecl* overridden : method->overridden_methods())
      pending_.push_back({site, writtenFormOf(overridden)});
    if (method->size_overridden_methods() == 0)
      choices_[site].add({Outcome::Kind::Answer, false});
    return true;
  }

  bool VisitClassTemplateSpecializationDecl(ClassTemplateSpecializationDecl* record) override {
    noteSpecialisation(record, classTemplates_);
    return true;
  }

  bool VisitVarTemplateSpecializationDecl(VarTemplateSpecializationDecl* variable) override {
    noteSpecialisation(variable, variableTemplates_);
    return true;
  }

private:
  using Instance = llvm::PointerUnion<const Decl*, const TemplateSpecializationType*>;
  struct Pending {
    Site site;
    const NamedDecl* chosen = nullptr;
    UserLine requestedAt = {};
  };

  UserLine placeOf(SourceLocation location) { return lines_.of(location, unit().sources); }
  /// No place, unless it is in a file that has opted in.
  UserLine ownPlaceOf(SourceLocation location) {
    return unit().inDialect(location) ? placeOf(location) : UserLine();
  }

  Site siteAt(Site::Kind kind, std::string name, SourceLocation location) {
    return {kind, std::move(name), placeOf(location),
            substitution_ ? substitution_->shape : shapeOfArguments(declaration())};
  }

  [[nodiscard]] bool answersMatter() const { return idleDepth_ == 0 && !inPattern(); }

  void addAnswer(const auto* question, SourceLocation location) {
    if (const std::optional<TraitAnswer> answer = answerOf(unit(), question);
        answer && answersMatter())
      choices_[siteAt(Site::Kind::Trait, answer->trait.str(), location)].add(
          {.kind = Outcome::Kind::Answer,
           .answer = answer->value,
           .requestedAt = ownPlaceOf(request_)});
  }

  void addNoexcept(const FunctionDecl* function) {
    const auto* signature = function->getType()->getAs<FunctionProtoType>();
    if (!signature || !signature->getNoexceptExpr() || inPattern())
      return;
    idle_.insert(signature->getNoexceptExpr());
    choices_[siteAt(Site::Kind::Noexcept, nameOf(function), function->getLocation())].add(
        {Outcome::Kind::Answer, signature->isNothrow()});
  }

  void addType(const Type* type, SourceLocation location) {
    addAnswer(type, location);
    if (const auto* use = dyn_cast<TemplateSpecializationType>(type);
        use && use->isTypeAlias() && !use->isInstantiationDependentType() && answersMatter())
      if (const TemplateDecl* alias = use->getTemplateName().getAsTemplateDecl();
          alias && unit().inDialect(alias->getLocation()))
        instances_.try_emplace(use, substitution_ ? request_ : location);
  }

  void noteInstance(const auto* instance) {
    if (!inPattern())
      instances_.try_emplace(instance, instance->getPointOfInstantiation());
  }

  void traverseSubstitutions() {
    // Traversal finds more instances.
    for (std::size_t next = 0; next < instances_.size(); ++next) {
      const auto [instance, request] = instances_.begin()[next];
      request_ = request;
      const auto* alias = dyn_cast<const TemplateSpecializationType*>(instance);
      for (const Substitution& each : alias
                                          ? substitutionsOf(unit(), alias)
                                          : substitutionsOf(unit(), cast<const Decl*>(instance))) {
        const llvm::SaveAndRestore outer(substitution_, &each);
        TraverseTemplateArgument(each.result);
      }
    }
  }

  void addReference(SourceLocation location, const ValueDecl* referenced) {
    const auto* function = dyn_cast<FunctionDecl>(referenced);
    if (!function || inPattern())
      return;
    // Reading a slot is no choice, and may stand where a conversion of the user's did.
    if (isa<CXXConversionDecl>(function) &&
        unit().files.roleOf(function->getLocation()) == FileRole::Runtime)
      return;
    const bool forwardable = isa<CXXConstructorDecl, CXXConversionDecl>(function) ||
                             function->getOverloadedOperator() == OO_Call;
    const Site::Kind kind = forwardable ? Site::Kind::Forwardable : Site::Kind::Function;
    pending_.push_back({siteAt(kind, nameOf(function), location), writtenFormOf(function)});
  }

  template <class Specialisation, class Primaries>
  void noteSpecialisation(const Specialisation* specialisation, Primaries& primaries) {
    if (!specialisation->isExplicitSpecialization()) {
      noteInstance(specialisation);
      return;
    }
    primaries.insert(specialisation->getSpecializedTemplate()->getCanonicalDecl());
    candidates_.add(specialisation->getSpecializedTemplate()->getCanonicalDecl());
    candidates_.add(specialisation);
  }

  template <class Partial, class Primary> void addInstances(const Primary* primary) {
    for (const auto* instance : primary->specializations()) {
      if (instance->getSpecializationKind() == TSK_Undeclared)
        continue;
      pending_.push_back({{Site::Kind::Specialisation, nameOf(primary),
                           placeOf(primary->getLocation()), shapeOfArguments(instance)},
                          definitionOf<Partial>(instance),
                          ownPlaceOf(instance->getPointOfInstantiation())});
    }
  }

  UserLines& lines_;
  Candidates candidates_;
  Choices choices_;
  std::vector<Pending> pending_;
  Connectives connectives_;
  /// Where single answers do not matter, as in a condition that is compared whole.
  llvm::DenseSet<const Stmt*> idle_;
  std::size_t idleDepth_ = 0;
  /// Each with the place that asked for it.
  llvm::MapVector<Instance, SourceLocation> instances_;
  /// The one being traversed, if any, and where its instance was asked for.
  const Substitution* substitution_ = nullptr;
  SourceLocation request_;
  /// Those that the user has specialised.
  llvm::SetVector<const ClassTemplateDecl*> classTemplates_;
  llvm::SetVector<const VarTemplateDecl*> variableTemplates_;
};

} // namespace

void Outcomes::add(const Outcome& outcome) {
  auto* held = llvm::find_if(outcomes_, [&](const Outcome& each) { return each.matches(outcome); });
  if (held == outcomes_.end())
    outcomes_.push_back(outcome);
  else
    held->count += outcome.count;
}

unsigned Outcomes::countOf(const Outcome& outcome) const {
  const auto* held =
      llvm::find_if(outcomes_, [&](const Outcome& each) { return each.matches(outcome); });
  return held == outcomes_.end() ? 0 : held->count;
}

Choices findChoices(const Unit& unit, UserLines& lines) { return ChoiceFinder(unit, lines).find(); }

} // namespace arc_rewrite
