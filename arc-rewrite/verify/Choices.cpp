// One walk, which is the same for the source and the output.
#include "verify/Choices.h"

#include "model/DialectVisitor.h"
#include "model/Managed.h"
#include "model/Syntax.h"
#include "verify/Traits.h"
#include "verify/TypeShape.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Constructors and conversions are named for types, which lowering may change.
std::string nameOf(const NamedDecl* declaration) {
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(declaration))
    return constructor->getParent()->getName().str();
  return isa<CXXConversionDecl>(declaration) ? "operator" : declaration->getNameAsString();
}

/// The first declaration that the user wrote of a function, or of the template that it came from.
const FunctionDecl* writtenFormOf(const FunctionDecl* function) {
  if (function->getTemplateSpecializationKind() != TSK_ExplicitSpecialization)
    if (const FunctionDecl* pattern = function->getTemplateInstantiationPattern(false))
      function = pattern;
  // Clang makes up the first declaration of an explicit specialisation.
  if (function->getTemplateSpecializationKind() == TSK_ExplicitSpecialization)
    return function->getMostRecentDecl();
  return function->getCanonicalDecl();
}

/// The primary template, partial specialisation or explicit specialisation that gave the instance.
template <class Partial, class Instance> const NamedDecl* writtenFormOf(const Instance* instance) {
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
  const QualType type = parameter->getType().getNonReferenceType();
  const CXXRecordDecl* slot = type->getAsCXXRecordDecl();
  return slot
             ? isInRuntimeNamespace(slot) && llvm::is_contained({"Strong", "Weak"}, slot->getName())
             : isManagedPointer(type);
}

/// It is a better match for a slot than the overload that takes the plain pointer.
bool convertsManagedPointer(const FunctionDecl* function) {
  return function->getPrimaryTemplate() &&
         (isa<CXXConstructorDecl>(function) || function->getOverloadedOperator() == OO_Equal) &&
         llvm::any_of(function->parameters(), takesManagedPointer);
}

class ChoiceFinder : public DialectVisitor {
public:
  ChoiceFinder(const Unit& unit, UserLines& lines) : DialectVisitor(unit), lines_(lines) {}

  Choices find() {
    run();
    for (const ClassTemplateDecl* primary : classTemplates_)
      addInstances<ClassTemplatePartialSpecializationDecl>(primary);
    for (const VarTemplateDecl* primary : variableTemplates_)
      addInstances<VarTemplatePartialSpecializationDecl>(primary);
    // Ranks are known only now that every declaration has been seen.
    for (const auto& [site, chosen, requestedAt] : pending_) {
      Outcome outcome = outcomeFor(chosen);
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
    if (const std::optional<TraitAnswer> answer = answerOf(unit(), expression);
        answer && !inPattern() && !inConditions_.contains(expression))
      addAnswer(Site::Kind::Trait, nameOf(answer->trait), expression->getBeginLoc(), answer->value);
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

  bool VisitIfStmt(IfStmt* statement) override {
    if (!statement->isConstexpr() || inPattern())
      return true;
    // Only the outcome of the whole condition matters.
    anyPart(statement->getCond(), [&](const Stmt* part) {
      inConditions_.insert(part);
      return false;
    });
    // The runtime's macro repeats a choice that is made, and compared, elsewhere.
    if (unit().files.roleOf(unit().sources.getSpellingLoc(statement->getIfLoc())) ==
        FileRole::Runtime)
      return true;
    if (const std::optional<Stmt*> kept = statement->getNondiscardedCase(unit().context))
      addAnswer(Site::Kind::Branch, "", statement->getIfLoc(), *kept == statement->getThen());
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl* function) override {
    const FunctionDecl* written = writtenFormOf(function);
    notePeer(written);
    if (!isUsedOnlyByChoice(function))
      return true;
    const Site site{Site::Kind::Use, nameOf(function), placeOf(written->getLocation())};
    choices_.try_emplace(site);
    if (inPattern() || !function->isUsed())
      return true;
    pending_.push_back({site, written});
    if (convertsManagedPointer(function))
      choices_[{Site::Kind::Deduction, site.name, site.place}].add({Outcome::Kind::Yes});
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
      choices_[site].add({Outcome::Kind::No});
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
  struct Pending {
    Site site;
    const NamedDecl* chosen = nullptr;
    UserLine requestedAt = {};
  };
  /// A line of the text that was parsed, whatever #line says, and a name.
  using PeerGroup = std::tuple<FileID, unsigned, std::string>;

  UserLine placeOf(SourceLocation location) { return lines_.of(location, unit().sources); }

  Site siteAt(Site::Kind kind, std::string name, SourceLocation location) {
    return {kind, std::move(name), placeOf(location), shapeOfArguments(declaration())};
  }

  void addAnswer(Site::Kind kind, std::string name, SourceLocation location, bool answer) {
    choices_[siteAt(kind, std::move(name), location)].add(
        {answer ? Outcome::Kind::Yes : Outcome::Kind::No});
  }

  void addReference(SourceLocation location, const ValueDecl* referenced) {
    const auto* function = dyn_cast<FunctionDecl>(referenced);
    if (!function || inPattern())
      return;
    const bool forwardable = isa<CXXConstructorDecl, CXXConversionDecl>(function) ||
                             function->getOverloadedOperator() == OO_Call;
    const Site::Kind kind = forwardable ? Site::Kind::Forwardable : Site::Kind::Function;
    pending_.push_back({siteAt(kind, nameOf(function), location), writtenFormOf(function)});
  }

  template <class Specialisation, class Primaries>
  void noteSpecialisation(const Specialisation* specialisation, Primaries& primaries) {
    if (!specialisation->isExplicitSpecialization())
      return;
    primaries.insert(specialisation->getSpecializedTemplate()->getCanonicalDecl());
    notePeer(specialisation->getSpecializedTemplate()->getCanonicalDecl());
    notePeer(specialisation);
  }

  template <class Partial, class Primary> void addInstances(const Primary* primary) {
    for (const auto* instance : primary->specializations()) {
      if (instance->getSpecializationKind() == TSK_Undeclared)
        continue;
      const SourceLocation request = instance->getPointOfInstantiation();
      pending_.push_back({{Site::Kind::Specialisation, nameOf(primary),
                           placeOf(primary->getLocation()), shapeOfArguments(instance)},
                          writtenFormOf<Partial>(instance),
                          unit().inDialect(request) ? placeOf(request) : UserLine()});
    }
  }

  [[nodiscard]] PeerGroup groupOf(const NamedDecl* declaration) const {
    const auto [file, offset] =
        unit().sources.getDecomposedExpansionLoc(declaration->getLocation());
    return {file, unit().sources.getLineNumber(file, offset), nameOf(declaration)};
  }

  void notePeer(const NamedDecl* declaration) {
    if (const auto [rank, isNew] = ranks_.try_emplace(declaration->getLocation()); isNew)
      rank->second = peers_[groupOf(declaration)]++;
  }

  Outcome outcomeFor(const NamedDecl* chosen) {
    const FileRole role = unit().files.roleOf(chosen->getLocation());
    if (role == FileRole::Standard || role == FileRole::Runtime || chosen->isImplicit())
      return {Outcome::Kind::Library};
    return {Outcome::Kind::Declaration, placeOf(chosen->getLocation()),
            ranks_.lookup(chosen->getLocation()), peers_[groupOf(chosen)]};
  }

  UserLines& lines_;
  Choices choices_;
  std::vector<Pending> pending_;
  llvm::DenseSet<const Stmt*> inConditions_;
  std::map<PeerGroup, unsigned> peers_;
  llvm::DenseMap<SourceLocation, unsigned> ranks_;
  /// Those that the user has specialised.
  llvm::SetVector<const ClassTemplateDecl*> classTemplates_;
  llvm::SetVector<const VarTemplateDecl*> variableTemplates_;
};

} // namespace

void Outcomes::add(const Outcome& outcome) {
  if (!contains(outcome))
    outcomes_.push_back(outcome);
}

bool Outcomes::contains(const Outcome& outcome) const {
  return llvm::any_of(outcomes_, [&](const Outcome& held) { return held.matches(outcome); });
}

Choices findChoices(const Unit& unit, UserLines& lines) { return ChoiceFinder(unit, lines).find(); }

} // namespace arc_rewrite
