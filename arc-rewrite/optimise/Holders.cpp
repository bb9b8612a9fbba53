#include "optimise/Holders.h"

#include "model/Managed.h"
#include "optimise/QuietCheck.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

constexpr const char* inUnchangingField =
    "a field that never changes has it, in an object that is held";

/// Nothing keeps a lambda alive while it runs, so its own copies hold nothing for sure.
bool isLambda(const Decl* function) {
  return function && isLambdaCallOperator(dyn_cast<DeclContext>(function));
}

const FieldDecl* fieldOf(const Expr* part) {
  const auto* member = dyn_cast<MemberExpr>(part->IgnoreParenImpCasts());
  return member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
}

/// A container type that the dialect does not spell out may be a library's, with plain pointers.
bool mayBeLibraryContainer(const Unit& unit, QualType type) {
  const auto* sequence =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  const auto* spelling = dyn_cast<TemplateSpecializationType>(spellingOf(unit, type));
  return sequence && isForeignPointer(sequence->getTemplateArgs()[0].getAsType()) &&
         (!spelling || spelling->isTypeAlias());
}

} // namespace

const char* Holders::whyHeld(const Expr* value, const Span& span) const {
  if (isNil(value))
    return "it is nil";
  value = value->IgnoreParenImpCasts();
  if (!isManagedPointer(value->getType()) || value->isXValue())
    return nullptr;
  if (isa<CXXThisExpr>(value))
    return isLambda(span.function) ? nullptr : "the caller holds 'this'";
  if (isa<BlockExpr>(value))
    return "the literal lives to the end of the full expression";
  if (const auto* cast = dyn_cast<ExplicitCastExpr>(value))
    return cast->getSubExpr()->getType()->isBlockPointerType() ? nullptr
                                                               : whyHeld(cast->getSubExpr(), span);
  if (const auto* choice = dyn_cast<ConditionalOperator>(value))
    return whyHeld(choice->getFalseExpr(), span) ? whyHeld(choice->getTrueExpr(), span) : nullptr;
  if (const auto* call = dyn_cast<CallExpr>(value))
    return whyCallHeld(call, span);
  if (ownershipOf(unit_, value) != Ownership::Strong)
    return nullptr;
  if (const auto* element = dyn_cast<ArraySubscriptExpr>(value))
    return whyElementsHeld(element->getBase(), span);
  if (isa<DeclRefExpr>(value))
    return variableOf(value) ? whyHeld(variableOf(value), span) : nullptr;
  return isConstant(value, span) ? inUnchangingField : nullptr;
}

const char* Holders::whyHeld(const VarDecl* variable, const Span& span) const {
  if (!variable->hasLocalStorage() || variable->hasAttr<BlocksAttr>() ||
      ownershipOf(unit_, variable) != Ownership::Strong)
    return nullptr;
  if (span.borrower && variable == span.borrower->variable)
    return "what held its last value holds this one";
  const bool isOwn = cast<Decl>(variable->getDeclContext()) == span.function;
  if (!isOwn && isa_and_nonnull<BlockDecl>(span.function))
    return "the running block holds it";
  // A lambda that runs on another thread, or suspends, can outlive what it refers to.
  if (variable->isInitCapture() || !isOwn)
    return nullptr;
  const Variables& variables = index_.plan().variables;
  const bool mayChange = span.fullExpression
                             ? variables.mayChangeDuring(variable, span.fullExpression)
                             : variables.mayChange(variable);
  return mayChange || !outlivesBorrower(variable, span)
             ? nullptr
             : "a variable holds it, and does not change meanwhile";
}

/// The holder is in scope where the borrower takes a value from it.
bool Holders::outlivesBorrower(const VarDecl* holder, const Span& span) const {
  return !span.borrower || isa<ParmVarDecl>(holder) ||
         unit_.sources.isBeforeInTranslationUnit(holder->getLocation(),
                                                 span.borrower->variable->getLocation());
}

std::optional<TokenRange> Holders::tokensOf(const Span& span) const {
  if (span.borrower)
    return unit_.tokens.rangeOf(
        {span.borrower->variable->getLocation(), span.borrower->scope->getEndLoc()});
  return unit_.tokens.rangeOf(span.loop ? span.loop->getSourceRange()
                                        : span.fullExpression->getSourceRange());
}

const char* Holders::whyCallHeld(const CallExpr* expression, const Span& span) const {
  const std::optional<Call> call = Call::of(expression);
  if (!call || !call->callee || !call->receiver)
    return nullptr;
  if (const Expr* container = containerOfElement(expression))
    return ownershipOf(unit_, expression) == Ownership::Strong ? whyElementsHeld(container, span)
                                                               : nullptr;
  const FieldDecl* field = fieldReturnedBy(definitionCalledBy(expression));
  return field && isManagedPointer(field->getType()) && neverChanges(field) &&
                 isOrdinaryStrong(unit_, field) && whyHeld(call->receiver, span)
             ? inUnchangingField
             : nullptr;
}

const char* Holders::whyElementsHeld(const Expr* container, const Span& span) const {
  container = container->IgnoreParenImpCasts();
  if (!container->getType()->isArrayType() && !isSequence(container->getType()))
    return nullptr;
  const VarDecl* variable = variableOf(container);
  const ValueDecl* declared =
      variable ? static_cast<const ValueDecl*>(variable) : fieldOf(container);
  if (!declared || mayBeLibraryContainer(unit_, declared->getType()))
    return nullptr;
  if (isConstant(container, span))
    return inUnchangingField;
  const std::optional<TokenRange> during = variable ? tokensOf(span) : std::nullopt;
  return during && containers_.keepsElements(variable, *during) && outlivesBorrower(variable, span)
             ? "a container that nothing else can reach holds it"
             : nullptr;
}

/// It is not enough that the field is seen through a pointer to const.
bool Holders::neverChanges(const FieldDecl* field) const {
  return field->getType().isConstant(unit_.context) ||
         (isManagedPointer(field->getType()) && references_.isOnlyRead(field));
}

bool Holders::isConstant(const Expr* slot, const Span& span) const {
  const FieldDecl* field = fieldOf(slot);
  return field && neverChanges(field) && isOrdinaryStrong(unit_, field) &&
         isInHeldObject(slot, span);
}

bool Holders::isInHeldObject(const Expr* part, const Span& span) const {
  const FieldDecl* field = fieldOf(part);
  // A member that is not const can be destroyed and made again, const fields and all.
  if (!field || !neverChanges(field) || field->getParent()->isUnion())
    return false;
  const auto* member = cast<MemberExpr>(part->IgnoreParenImpCasts());
  return member->isArrow() ? whyHeld(member->getBase(), span) != nullptr
                           : isInHeldObject(member->getBase(), span);
}

} // namespace arc_rewrite
