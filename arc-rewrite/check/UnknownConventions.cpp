// Refuses a call of a library's function when nothing says who owns what it passes.
#include "check/Expressions.h"
#include "check/ForeignRule.h"
#include "check/Rules.h"
#include "model/ForeignCasts.h"
#include "model/ForeignRoles.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/Attr.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Result = ForeignConvention::Result;

bool statesResult(const std::optional<ForeignConvention>& convention) {
  return convention && convention->result != Result::Unstated;
}

/// A `const void*` is only looked at, and a template that takes any type knows nothing of counts.
bool needsConvention(QualType type) {
  if (type->isVoidPointerType())
    return !type->getPointeeType().isConstQualified();
  return (isForeignPointer(type) || pointsToForeignSlot(type)) && !comesFromTemplateArgument(type);
}

/// Whether a reference changes hands in a `T` that stands for the whole pointer.
bool transfersTemplateArgument(const Call& call, const ForeignConvention& convention) {
  const auto isWhole = [](QualType type) {
    return isForeignPointer(underlyingManagedPointer(type)) && comesFromTemplateArgument(type);
  };
  const auto changesHands = [&](const Call::Argument& argument) {
    return (argument.role == Role::Consumes || consumesOnSuccess(argument.role) ||
            isOwnedOut(argument.role)) &&
           isWhole(argument.type);
  };
  return call.callee && ((convention.givesReference() && isWhole(call.callee->getReturnType())) ||
                         llvm::any_of(call.arguments, changesHands));
}

class UnknownConventions : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitFunctionDecl(FunctionDecl* named) override {
    if (named->doesThisDeclarationHaveABody() && !inPattern())
      checkDefinition(named);
    return true;
  }

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    const CXXRecordDecl* root = foreignRootOf(made->getType());
    const std::optional<ForeignConvention> convention = conventionOf(made);
    if (root && !(convention && convention->givesReference()))
      refuse(made->getSourceRange(), "nothing says what count 'new' gives a '" + usualNameOf(root) +
                                         "'; if it is 1, and else with 'floating', add: " +
                                         conventionLine(root, "owned", "new"));
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (expression->getType().isNull() || expression->isTypeDependent())
      return true;
    if (isForeignPointer(expression->getType()))
      checkConversion(expression);
    if (const std::optional<Call> call = Call::of(expression))
      checkCall(expression, *call);
    return true;
  }

private:
  /// The library's function, field or alias that a line would have to name, or null.
  [[nodiscard]] const NamedDecl* libraryNameOf(const Expr* expression, const Call& call) const {
    const auto* written = dyn_cast<CallExpr>(expression);
    if (call.callee || !written)
      return call.callee && isFromLibrary(unit(), call.callee) ? call.callee : nullptr;
    for (const NamedDecl* name : namesOfCallable(written->getCallee()))
      if (isFromLibrary(unit(), name))
        return name;
    return nullptr;
  }

  void checkConversion(const Expr* expression) {
    const bool takesBack = bridgeOf(tokens(), expression) == Keyword::BridgeTransfer;
    const auto* source = dyn_cast<CallExpr>(
        beneathCasts(unit(), takesBack ? cast<CastExpr>(expression)->getSubExpr() : expression));
    if (!source || !source->isPRValue() || isManagedPointer(source->getType()) ||
        !converted_.insert(source).second || takesBack || statesResult(conventionOf(source)))
      return;
    const auto names = namesOfCallable(source->getCallee());
    if (!names.empty() && !isStandard(names.front()))
      refuseUnknown(expression->getSourceRange(), names.front(), "who owns its result",
                    foreignRootOf(expression->getType()), conventionOf(source), "owned",
                    "'borrowed', or cast with a bridge");
  }

  void checkCall(const Expr* expression, const Call& call) {
    const std::optional<ForeignConvention> convention = conventionOf(expression);
    if (convention && convention->countsByHand())
      return;
    const QualType type = expression->getType();
    if (convention && convention->givesReference() && type->isPointerType() &&
        !isManagedPointer(type) && !converted_.contains(expression))
      refuse(expression->getSourceRange(), "this result comes with a reference, which " +
                                               quoted(type) +
                                               " would lose; cast it to a counted type at once");
    for (const Call::Argument& argument : call.arguments)
      checkRole(expression, argument);
    const NamedDecl* name = libraryNameOf(expression, call);
    if (!name)
      return;
    if (convention && transfersTemplateArgument(call, *convention))
      refuse(expression->getSourceRange(),
             "this template would get an owning type for its argument, and count twice; call it "
             "from a function that counts by hand, and describe that");
    const FunctionProtoType* signature = signatureOf(name);
    if (expression->isPRValue() && isForeignPointer(type) && !statesResult(convention) &&
        !(signature && comesFromTemplateArgument(signature->getReturnType())))
      refuseResult(expression->getSourceRange(), name, type);
    for (std::size_t index = 0; index < call.arguments.size(); ++index)
      checkArgument(call, index, name, convention);
  }

  void checkRole(const Expr* call, const Call::Argument& argument) {
    if (isOwnedOut(argument.role) &&
        ownershipOf(unit(), argument.object()) == Ownership::Unretained)
      refuse(argument.value->getSourceRange(),
             "the call writes an owned pointer here, which a slot that counts nothing would leak; "
             "pass the address of a strong variable");
    if (consumesOnSuccess(argument.role) && !call->getType()->isScalarType())
      refuse(call->getSourceRange(), "this consumes an argument on success, but has no result that "
                                     "would tell; correct its convention");
  }

  void checkArgument(const Call& call, std::size_t index, const NamedDecl* name,
                     const std::optional<ForeignConvention>& convention) {
    const Call::Argument& argument = call.arguments[index];
    const QualType type = beforeErasure(argument.value)->getType();
    const bool isVariadic = argument.type.isNull();
    const bool isErased = !isVariadic && argument.type->isVoidPointerType();
    if (argument.role != Role::Unstated || !argument.value->isPRValue() ||
        isa<CXXDefaultArgExpr>(argument.value) || isNull(unit().context, argument.value) ||
        !(isForeignPointer(type) || pointsToForeignSlot(type)))
      return;
    if (isVariadic ? name->hasAttr<FormatAttr>() : !needsConvention(argument.type))
      return;
    const std::string position = "(" + (isVariadic ? "..." : std::to_string(index + 1)) + ")";
    const SourceRange where = argument.value->getSourceRange();
    const CXXRecordDecl* root = foreignRootOf(underlyingManagedPointer(type));
    if (const Expr* converter = convention ? converterOf(call, index) : nullptr;
        converter && pointsToForeignSlot(type))
      refuseConverter(where, converter, root);
    else if (pointsToForeignSlot(type))
      refuseUnknown(where, name, "what it does with this slot", root, convention, "out" + position,
                    "'borrowed_out', 'inout' or 'borrows'");
    else if (isErased)
      refuseUnknown(where, name, "whether it keeps this 'void *'", root, convention,
                    "borrows" + position, "'consumes', or cast with a bridge");
    else if (!convention)
      refuseUnknown(where, name, "whether it takes over this reference", root, convention,
                    "borrows", "'consumes" + position + "'");
    else if (isVariadic &&
             llvm::is_contained(llvm::make_second_range(convention->roles), Role::Format))
      refuse(where, "the format does not show whether this reference is taken over; write it as a "
                    "string literal that has a letter for each argument");
  }

  void refuseConverter(SourceRange where, const Expr* converter, const CXXRecordDecl* root) {
    const auto names = namesOfCallable(converter->IgnoreParenCasts());
    if (names.empty())
      refuse(where, "cannot tell what the converter writes to this slot; pass a named function");
    else
      refuseUnknown(where, names.front(), "what it writes to this slot", root, {}, "out(2)",
                    "'borrowed_out'");
  }

  void refuseResult(SourceRange where, const NamedDecl* name, QualType type) {
    refuseUnknown(where, name, "who owns its result", foreignRootOf(type), conventionOn(name),
                  "owned", "'borrowed' or 'floating'");
  }

  /// The line repeats what is already known, since it replaces the earlier one.
  void refuseUnknown(SourceRange where, const NamedDecl* name, const Twine& question,
                     const CXXRecordDecl* root, const std::optional<ForeignConvention>& known,
                     const Twine& clause, const Twine& others) {
    const std::string earlier =
        known && known->spelling() != "borrows" ? known->spelling() + " " : "";
    const std::string named = conventionName(name);
    refuse(where, "no convention of '" + named + "' says " + question + "; add " +
                      conventionLine(root, earlier + clause, named) + " or the same with " +
                      others);
  }

  /// A library calls these, and has a convention in mind.
  void checkDefinition(const FunctionDecl* named) {
    const QualType pointer = foreignPointerIn(signatureOf(named));
    if (pointer.isNull())
      return;
    const FunctionDecl* first = named->getCanonicalDecl();
    for (const auto* method = dyn_cast<CXXMethodDecl>(first);
         method && method->size_overridden_methods() > 0; first = method)
      method = *method->begin_overridden_methods();
    if (!isFromLibrary(unit(), first))
      return;
    const std::optional<ForeignConvention> convention = conventionOn(first);
    if (isForeignPointer(first->getReturnType()) && !statesResult(convention))
      refuseResult(named->getLocation(), first, pointer);
    else if (!convention)
      refuseUnknown(named->getLocation(), first, "who owns its arguments", foreignRootOf(pointer),
                    {}, "borrows", "'consumes(N)' or 'out(N)'");
    else if (const ParmVarDecl* slot = undescribedOutParameter(named, *convention))
      refuse(slot->getLocation(), undescribedOutMessage(slot, first, foreignRootOf(pointer)));
  }

  /// Calls with unmanaged results that become foreign pointers at once.
  llvm::DenseSet<const Expr*> converted_;
};

} // namespace

std::unique_ptr<Rule> ruleForUnknownConventions(const Model& model, Findings& findings) {
  return std::make_unique<UnknownConventions>(model, findings);
}

} // namespace arc_rewrite
