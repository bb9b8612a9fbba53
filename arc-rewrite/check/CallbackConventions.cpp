// Refuses a function that passes foreign pointers in another way than its callers will expect.
#include "check/CallbackConventions.h"

#include "check/ForeignRule.h"
#include "check/Rules.h"
#include "model/ForeignRoles.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/ASTLambda.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Result = ForeignConvention::Result;

/// What a convention means for the counts of one signature, so that two can be compared.
ForeignConvention essenceOf(const ForeignConvention& stated, const FunctionProtoType* signature) {
  ForeignConvention essence;
  if (isForeignPointer(signature->getReturnType()))
    essence.result = stated.result;
  if (stated.countsByHand())
    essence.effect = stated.effect;
  for (const auto [index, type] : llvm::enumerate(signature->param_types()))
    if (const Role role = roleFor(stated.roleAt(index + 1), type);
        role == Role::Consumes || consumesOnSuccess(role) || isOwnedOut(role))
      essence.roles.emplace_back(index + 1, role);
  return essence;
}

/// What a call through a pointer assumes if no line describes the pointer.
ForeignConvention defaultFor(const FunctionProtoType* signature) {
  return {isReturnedOwned(signature->getReturnType()) ? Result::Owned : Result::Borrowed};
}

/// With what the dialect's own annotations say.
ForeignConvention conventionOfFunction(const Unit& unit, const FunctionDecl* function) {
  ForeignConvention convention = conventionOn(function).value_or(ForeignConvention());
  if (isFromLibrary(unit, function))
    return convention;
  convention.result = returnsOwned(function) ? Result::Owned : Result::Borrowed;
  for (const auto [index, parameter] : llvm::enumerate(function->parameters()))
    if (isConsumed(parameter) && convention.roleAt(index + 1) == Role::Unstated)
      convention.roles.emplace_back(index + 1, Role::Consumes);
  return convention;
}

/// An alias describes more uses than a field or a parameter does.
const NamedDecl* libraryNameAmong(const Unit& unit, ArrayRef<const NamedDecl*> names) {
  const NamedDecl* found = nullptr;
  for (const NamedDecl* name : llvm::reverse(names))
    if (isFromLibrary(unit, name) && (signatureOf(name) || isa<FieldDecl>(name)) &&
        !(isa<ValueDecl>(name) && comesFromTemplateArgument(cast<ValueDecl>(name)->getType())) &&
        (!isa_and_nonnull<TypedefNameDecl>(found) || isa<TypedefNameDecl>(name)))
      found = name;
  return found;
}

class CallbackConventions : public Rule {
public:
  using Rule::Rule;

  bool VisitFunctionDecl(FunctionDecl* named) override {
    const auto convention = named->hasBody() ? conventionOn(named) : std::nullopt;
    if (!convention || !signatureOf(named))
      return true;
    const ForeignConvention essence = essenceOf(*convention, signatureOf(named));
    if (essence.result == Result::Floating || essence.result == Result::Cast ||
        llvm::any_of(llvm::make_second_range(essence.roles), consumesOnSuccess))
      refuse(named->getLocation(), "automatic counting cannot give " + quoted(named) +
                                       " the convention '" + essence.spelling() +
                                       "'; define it in a file that counts by hand");
    return true;
  }

private:
  void finish() override {
    for (const Callback& callback : model().libraries.callbacks)
      check(callback);
  }

  void check(const Callback& callback) {
    const FunctionDecl* named = callback.function;
    const FunctionProtoType* signature =
        signatureOf(named ? named->getType() : callback.value->getType());
    const CXXRecordDecl* root = foreignRootOf(foreignPointerIn(signature));
    const NamedDecl* library = libraryNameAmong(unit(), callback.destinations);
    std::optional<ForeignConvention> stated = conventionAmong(callback.destinations);
    const bool returns = isForeignPointer(signature->getReturnType());
    const auto refuseWith = [&](const Twine& message) {
      findings().refuse(callback.value->getSourceRange(), message, callback.context);
    };
    if (library && !stated) {
      refuseWith("no convention of '" + conventionName(library) +
                 "' says how this function is called; add " +
                 conventionLine(root, returns ? "owned" : "borrows", conventionName(library)) +
                 " or the same with " + (returns ? "'borrowed'" : "'consumes(N)' or 'out(N)'"));
      return;
    }
    if (!named && isUndescribedLibraryPointer(callback.value)) {
      refuseWith("no convention says how this pointer of the library's is called; name its alias "
                 "or field in a line, or cast it by way of 'void *' to an alias that has one");
      return;
    }
    if (named && stated && !completeOutParameters(*stated, named, root))
      return;
    // The rule for all pointers to functions speaks of these.
    if (!stated && named && !isLambdaCallOperator(named))
      return;
    ForeignConvention wanted = essenceOf(stated.value_or(defaultFor(signature)), signature);
    const ForeignConvention given = essenceOf(
        named ? conventionOfFunction(unit(), named)
              : conventionAmong(namesOfCallable(callback.value)).value_or(defaultFor(signature)),
        signature);
    if (returns && wanted.result == Result::Unstated && named && !statesOwnResult(named)) {
      refuseWith("the callback's type does not say who owns this function's result; mark it "
                 "ARC_RETURNS_RETAINED or ARC_RETURNS_NOT_RETAINED");
      return;
    }
    wanted.result = wanted.result == Result::Unstated ? given.result : wanted.result;
    if (wanted.spelling() != given.spelling())
      refuseWith("this has the convention '" + given.spelling() + "', but will be called as '" +
                 wanted.spelling() + "'; " + adviceFor(named, root, wanted));
  }

  [[nodiscard]] bool isUndescribedLibraryPointer(const Expr* pointer) const {
    const auto names = namesOfCallable(pointer);
    const auto* call = dyn_cast<CallExpr>(pointer);
    const FunctionDecl* giver = call ? call->getDirectCallee() : nullptr;
    return !conventionAmong(names) && (libraryNameAmong(unit(), names) ||
                                       (giver && isFromLibrary(unit(), giver) &&
                                        !comesFromTemplateArgument(giver->getReturnType())));
  }

  /// Where a callback's type is silent on a slot, only a line that names the function can speak.
  bool completeOutParameters(ForeignConvention& stated, const FunctionDecl* named,
                             const CXXRecordDecl* root) {
    if (const ConventionLine* own = model().libraries.conventions.lineNaming(named))
      for (const auto& [position, role] : own->convention.roles)
        if (isOut(role) && stated.roleAt(position) == Role::Unstated)
          stated.roles.emplace_back(position, role);
    const ParmVarDecl* slot = undescribedOutParameter(named, stated);
    if (slot)
      findings().refuse(slot->getLocation(), undescribedOutMessage(slot, named, root), named);
    return !slot;
  }

  static bool statesOwnResult(const FunctionDecl* named) {
    const std::optional<ForeignConvention> convention = conventionOn(named);
    return (convention && convention->result != Result::Unstated) ||
           hasAnnotation(named, Annotation::ReturnsRetained) ||
           hasAnnotation(named, Annotation::ReturnsNotRetained);
  }

  [[nodiscard]] std::string adviceFor(const FunctionDecl* named, const CXXRecordDecl* root,
                                      const ForeignConvention& wanted) const {
    if (!named || !named->getIdentifier() || !named->isExternallyVisible() ||
        isFromLibrary(unit(), named))
      return "wrap the call in a lambda";
    return "make it 'static', or add " +
           conventionLine(root, wanted.spelling(), conventionName(named));
  }
};

} // namespace

bool isCalledByLibrary(const Model& model, const Callback& callback) {
  return conventionAmong(callback.destinations) ||
         libraryNameAmong(model.unit, callback.destinations);
}

std::string unusualConventionOf(const Unit& unit, const FunctionDecl* function) {
  const FunctionProtoType* signature = signatureOf(function);
  if (foreignPointerIn(signature).isNull())
    return {};
  if (isFromLibrary(unit, function) && !conventionOn(function))
    return "has no declared convention";
  const std::string given = essenceOf(conventionOfFunction(unit, function), signature).spelling();
  return given == essenceOf(defaultFor(signature), signature).spelling()
             ? ""
             : "has the convention '" + given + "'";
}

std::unique_ptr<Rule> ruleForCallbackConventions(const Model& model, Findings& findings) {
  return std::make_unique<CallbackConventions>(model, findings);
}

} // namespace arc_rewrite
