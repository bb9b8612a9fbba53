// Refuses two declarations of one function that pass ownership differently, since a caller sees
// only one.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/Attr.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class Overrides : public Rule {
public:
  using Rule::Rule;

  bool VisitFunctionDecl(FunctionDecl* named) override {
    if (annotationOn(named, Annotation::ReturnsRetained) &&
        annotationOn(named, Annotation::ReturnsNotRetained))
      refuse(named->getLocation(), quoted(named) + " cannot be both ARC_RETURNS_RETAINED and "
                                                   "ARC_RETURNS_NOT_RETAINED; remove one of them");
    if (const FunctionDecl* first = named->getFirstDecl(); first != named && !first->isImplicit())
      checkRedeclaration(named, first);
    if (const auto* method = dyn_cast<CXXMethodDecl>(named); method && method->isFirstDecl())
      for (const CXXMethodDecl* overridden : method->overridden_methods())
        checkOverride(method, overridden);
    return true;
  }

private:
  void checkOverride(const CXXMethodDecl* method, const CXXMethodDecl* overridden) {
    const bool owned = returnsOwned(overridden);
    const auto refuseOverride = [&](SourceRange where, const Twine& difference) -> Finding& {
      return refuse(where, "a call through the base class would miscount, because this override " +
                               difference)
          .note(overridden->getLocation(), "it overrides this");
    };
    if (returnsOwned(method) != owned)
      refuseOverride(method->getLocation(),
                     owned ? "returns its result unowned; mark it ARC_RETURNS_RETAINED"
                           : "returns its result owned; mark it ARC_RETURNS_NOT_RETAINED")
          .fix(markResult(method, owned));
    if (consumesThis(method) != consumesThis(overridden))
      refuseOverride(
          method->getLocation(),
          "consumes 'this'; rename it out of the 'init' family, or make the base class managed");
    for (const auto [own, inherited] : llvm::zip(method->parameters(), overridden->parameters()))
      if (isConsumed(own) != isConsumed(inherited))
        refuseOverride(own->getLocation(),
                       "differs in consuming an argument; write ARC_CONSUMED on both or neither")
            .fix(mark(own, annotationOn(own, Annotation::Consumed),
                      isConsumed(inherited) ? "ARC_CONSUMED" : ""));
    checkSlots(method, overridden);
  }

  void checkRedeclaration(const FunctionDecl* later, const FunctionDecl* first) {
    const auto refuseAddition = [&](const Attr* added) {
      refuse(wordOf(added), "callers that see only the first declaration would miscount; write "
                            "this annotation there")
          .note(first->getLocation(), "the first declaration is here");
    };
    const bool owned =
        annotationOn(first, Annotation::ReturnsRetained) ||
        (isInOwningFamily(first) && !annotationOn(first, Annotation::ReturnsNotRetained));
    if (const Attr* added = annotationOn(later, owned ? Annotation::ReturnsNotRetained
                                                      : Annotation::ReturnsRetained))
      refuseAddition(added);
    for (const auto [own, earlier] : llvm::zip(later->parameters(), first->parameters()))
      if (const Attr* added = annotationOn(own, Annotation::Consumed);
          added && !annotationOn(earlier, Annotation::Consumed))
        refuseAddition(added);
    checkSlots(later, first);
  }

  /// Clang takes these for one signature, but in the output they would be two.
  void checkSlots(const FunctionDecl* later, const FunctionDecl* earlier) {
    for (const auto [own, other] : llvm::zip(later->parameters(), earlier->parameters())) {
      const QualType type = own->getType();
      if (isManagedPointer(type) || underlyingManagedPointer(type).isNull() ||
          comesFromTemplateArgument(type) || comesFromTemplateArgument(other->getType()))
        continue;
      const Ownership wanted = ownershipOf(unit(), other);
      if (const Ownership ownership = ownershipOf(unit(), own); ownership != wanted)
        refuse(own->getLocation(), "this parameter refers to a slot that is '" +
                                       spelling(ownership) + "', but callers pass one that is '" +
                                       spelling(wanted) + "'; give both the same qualifier")
            .note(other->getLocation(), "callers see this declaration");
    }
  }

  [[nodiscard]] SourceRange wordOf(const Attr* annotation) const {
    const std::optional<TokenIndex> word = tokens().indexOf(annotation->getLocation());
    return word ? findings().writtenRange(*word) : annotation->getRange();
  }

  [[nodiscard]] FixItHint markResult(const FunctionDecl* method, bool owned) const {
    const Attr* wrong =
        annotationOn(method, owned ? Annotation::ReturnsNotRetained : Annotation::ReturnsRetained);
    if (isInOwningFamily(method) == owned)
      return mark(method, wrong, "");
    return mark(method, wrong, owned ? "ARC_RETURNS_RETAINED" : "ARC_RETURNS_NOT_RETAINED");
  }

  [[nodiscard]] FixItHint mark(const Decl* declared, const Attr* wrong, StringRef right) const {
    return wrong ? FixItHint::CreateReplacement(wordOf(wrong), right)
                 : FixItHint::CreateInsertion(declared->getBeginLoc(), (right + " ").str());
  }
};

} // namespace

std::unique_ptr<Rule> ruleForOverrides(const Model& model, Findings& findings) {
  return std::make_unique<Overrides>(model, findings);
}

} // namespace arc_rewrite
