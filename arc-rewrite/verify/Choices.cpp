// One walk, which is the same for the source and the output.
#include "verify/Choices.h"

#include "verify/Answers.h"
#include "verify/Candidates.h"
#include "verify/RuntimeDeclarations.h"
#include "verify/TypeShape.h"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SetVector.h>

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

class ChoiceFinder : public AnswerFinder {
public:
  ChoiceFinder(const Unit& unit, UserLines& lines)
      : AnswerFinder(unit, lines), candidates_(unit, lines) {}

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
      choices()[site].add(outcome);
    }
    return std::move(choices());
  }

  bool VisitDeclRefExpr(DeclRefExpr* reference) override {
    addReference(reference->getLocation(), reference->getDecl());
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

  bool VisitFunctionDecl(FunctionDecl* function) override {
    const FunctionDecl* written = writtenFormOf(function);
    candidates_.add(written);
    addNoexcept(function);
    if (function->isTemplateInstantiation() && function->isReferenced())
      noteInstance(function, function->getPointOfInstantiation());
    if (!isUsedOnlyByChoice(function))
      return true;
    const Site site{Site::Kind::Use, nameOf(function), placeOf(written->getLocation())};
    choices().try_emplace(site);
    if (inPattern() || !function->isUsed())
      return true;
    pending_.push_back({site, written});
    if (convertsManagedPointer(function))
      choices()[{Site::Kind::Deduction, site.name, site.place}].add({Outcome::Kind::Answer, true});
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
      choices()[site].add({Outcome::Kind::Answer, false});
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
      noteInstance(specialisation, specialisation->getPointOfInstantiation());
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

  Candidates candidates_;
  std::vector<Pending> pending_;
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
