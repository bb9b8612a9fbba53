// Refuses pointers to functions whose convention is not the one that a call through a pointer
// assumes.
#include "check/FunctionPointers.h"

#include "check/CallbackConventions.h"
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/ForeignRoles.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class FunctionPointers : public PlacementRule {
public:
  FunctionPointers(const Model& model, Findings& findings) : PlacementRule(model, findings) {
    for (const Callback& callback : model.libraries.callbacks)
      if (isCalledByLibrary(model, callback))
        called_.insert(callback.value);
  }

  bool VisitExpr(Expr* expression) override {
    const auto* written = dyn_cast<CallExpr>(expression);
    if (written)
      called_.insert(written->getCallee()->IgnoreParenImpCasts());
    if (const auto call = written && conventionOf(written) ? Call::of(written) : std::nullopt)
      for (const auto [index, argument] : llvm::enumerate(call->arguments))
        if (const Expr* converter = converterOf(*call, index); converter && isOut(argument.role))
          called_.insert(converter->IgnoreParenCasts());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    checkUse(use, use->getDecl());
    return true;
  }

  bool VisitMemberExpr(MemberExpr* use) override {
    checkUse(use, use->getMemberDecl());
    return true;
  }

private:
  /// What sets the function apart, or nothing.
  [[nodiscard]] std::string transferBy(const FunctionDecl* named) const {
    const Conventions& conventions = model().conventions;
    if (const StringRef passed = ownershipPassedBy(conventions, named); !passed.empty())
      return passed.str();
    return conventions.result(named) == Passing::Held && isManagedPointer(named->getReturnType())
               ? ""
               : unusualConventionOf(unit(), named);
  }

  void checkUse(const Expr* use, const ValueDecl* used) {
    const auto* named = dyn_cast<FunctionDecl>(used);
    if (!named || called_.contains(use) || inPattern())
      return;
    if (const std::string transfer = transferBy(named); !transfer.empty())
      refuse(use->getSourceRange(), quoted(named) + " " + transfer +
                                        ", which a call through a pointer would not know; wrap "
                                        "the call in a lambda")
          .note(named->getLocation(), "it is declared here");
  }

  [[nodiscard]] bool passesHeld(const FunctionDecl* named) const {
    const Conventions& conventions = model().conventions;
    const auto isHeld = [&](const ParmVarDecl* each) {
      return isManagedPointer(each->getType()) && conventions.parameter(each) == Passing::Held;
    };
    return llvm::any_of(named->parameters(), isHeld) ||
           (isManagedPointer(named->getReturnType()) && conventions.result(named) == Passing::Held);
  }

  void checkPlacement(const Placement& placement) override {
    const QualType target = placement.type->getPointeeType();
    if (target.isNull() || !target->isFunctionType() || !spellsManagedPointer(placement.type))
      return;
    const Expr* value = placement.value->IgnoreParenImpCasts();
    if (const auto* address = dyn_cast<UnaryOperator>(value))
      value = address->getSubExpr()->IgnoreParens();
    const auto* use = dyn_cast<DeclRefExpr>(value);
    const auto* named = use ? dyn_cast<FunctionDecl>(use->getDecl()) : nullptr;
    if (named && passesHeld(named))
      refuse(placement.value->getSourceRange(),
             quoted(named) +
                 " passes its template argument as an owning type, and this pointer "
                 "type passes a plain pointer; wrap the call in a lambda, or use 'auto'");
  }

  /// Whether the user wrote a managed pointer in the signature that the type points at.
  static bool spellsManagedPointer(QualType pointer) {
    const auto* signature = pointer->getPointeeType()->getAs<FunctionProtoType>();
    const auto isSpelled = [](QualType type) {
      return isManagedPointer(type) && !comesFromTemplateArgument(type);
    };
    return signature && !pointer->getContainedAutoType() && !pointer->getAs<DecltypeType>() &&
           !comesFromTemplateArgument(pointer) &&
           (isSpelled(signature->getReturnType()) ||
            llvm::any_of(signature->param_types(), isSpelled));
  }

  /// Uses whose caller knows the convention.
  llvm::DenseSet<const Expr*> called_;
};

} // namespace

StringRef ownershipPassedBy(const Conventions& conventions, const FunctionDecl* function) {
  if (consumesThis(function))
    return "consumes 'this'";
  if (conventions.result(function) == Passing::Owned &&
      !isForeignPointer(function->getReturnType()))
    return "returns an owned object";
  const auto isOwned = [&](auto* each) { return conventions.parameter(each) == Passing::Owned; };
  return llvm::any_of(function->parameters(), isOwned) ? "consumes an argument" : "";
}

std::unique_ptr<Rule> ruleForFunctionPointers(const Model& model, Findings& findings) {
  return std::make_unique<FunctionPointers>(model, findings);
}

} // namespace arc_rewrite
