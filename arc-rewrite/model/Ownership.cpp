#include "model/Ownership.h"

#include "model/Conventions.h"
#include "model/Declarator.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/IgnoreExpr.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Strips what changes nothing about a type, but not an alias or a template argument.
QualType asWritten(QualType type) {
  while (isa<ParenType, MacroQualifiedType, AttributedType>(type))
    type = type->getLocallyUnqualifiedSingleStepDesugaredType();
  return type;
}

/// `Node**`, with no qualifier and no alias or template argument that could hide one.
bool isOutParameter(QualType type) {
  const auto* pointer = dyn_cast<PointerType>(asWritten(type));
  if (!pointer)
    return false;
  const QualType slot = pointer->getPointeeType();
  const bool isPointer =
      isManagedPointer(slot) || (slot->isPointerType() && mayBeManagedPointer(slot));
  return isPointer && !slot.isConstQualified() && !slot->getAs<AttributedType>() &&
         ownershipOf(slot) == Ownership::Strong && !comesFromTemplateArgument(slot);
}

/// A variable whose type is deduced owns its value, but a reference or pointer follows its target.
Ownership deducedOwnership(const Unit& unit, const VarDecl* variable) {
  const Expr* initialiser = variable->getInit();
  if (isManagedPointer(variable->getType()) || !initialiser)
    return Ownership::Strong;
  return ownershipOf(unit, initialiser);
}

/// A library's own fields and variables stay plain, and so do those that its functions lead to.
bool leadsToLibrarySlot(const Unit& unit, const ValueDecl* declaration) {
  const auto* function = dyn_cast<FunctionDecl>(declaration);
  const QualType type = function ? function->getReturnType() : declaration->getType();
  return !isa<ParmVarDecl>(declaration) && isForeignPointer(underlyingManagedPointer(type)) &&
         !(function && isManagedPointer(type)) && !comesFromTemplateArgument(type) &&
         isFromLibrary(unit, declaration);
}

const Expr* stepInside(const Expr* expression) {
  // Clang's single steps take a mutable node, and change nothing.
  auto* node = const_cast<Expr*>(expression);
  Expr* inner = IgnoreParensSingleStep(node);
  return inner != node ? inner : IgnoreImplicitSingleStep(node);
}

/// The operand that a pointer or reference to a slot comes from, if the expression only passes one
/// on.
const Expr* slotOperand(const Expr* expression) {
  if (const auto* unary = dyn_cast<UnaryOperator>(expression))
    return unary->getSubExpr();
  if (const auto* subscript = dyn_cast<ArraySubscriptExpr>(expression))
    return subscript->getBase();
  if (const auto* opaque = dyn_cast<OpaqueValueExpr>(expression))
    return opaque->getSourceExpr();
  if (const auto* list = dyn_cast<InitListExpr>(expression))
    return list->isTransparent() ? list->getInit(0) : nullptr;
  const auto leadsToSlot = [](const Expr* operand) {
    return !underlyingManagedPointer(operand->IgnoreParenImpCasts()->getType()).isNull();
  };
  if (const auto* choice = dyn_cast<AbstractConditionalOperator>(expression))
    return leadsToSlot(choice->getTrueExpr()) ? choice->getTrueExpr() : choice->getFalseExpr();
  if (const auto* binary = dyn_cast<BinaryOperator>(expression)) {
    const bool fromRight = binary->isCommaOp() || binary->isPtrMemOp();
    return fromRight || !leadsToSlot(binary->getLHS()) ? binary->getRHS() : binary->getLHS();
  }
  if (const auto* call = dyn_cast<CallExpr>(expression))
    return passesSlotOn(call->getDirectCallee()) ? call->getArg(0) : nullptr;
  return nullptr;
}

/// Searches the object's own bytes.
bool anySlotIn(const Unit& unit, QualType type, Ownership ownership,
               llvm::function_ref<bool(QualType, Ownership)> matches) {
  type = unit.context.getBaseElementType(type);
  if (isManagedPointer(type))
    return matches(type, ownership);
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition())
    return false;
  // The library's atomic pointer has a plain one in it, and the output's has a slot.
  if (const auto* atomic = dyn_cast<ClassTemplateSpecializationDecl>(record);
      isStandard(atomic, {"atomic"})) {
    const QualType value = atomic->getTemplateArgs()[0].getAsType();
    return anySlotIn(unit, value, ownershipOf(value), matches);
  }
  const auto inBase = [&](const CXXBaseSpecifier& base) {
    return anySlotIn(unit, base.getType(), Ownership::Strong, matches);
  };
  const auto inField = [&](const FieldDecl* field) {
    // A `T*` in code that is not rewritten stays plain, as in std::reference_wrapper.
    const bool staysPlain = isManagedPointer(field->getType()) &&
                            !unit.inDialect(field->getLocation()) &&
                            !comesFromTemplateArgument(field->getType());
    return !staysPlain && anySlotIn(unit, field->getType(), ownershipOf(unit, field), matches);
  };
  return llvm::any_of(record->bases(), inBase) || llvm::any_of(record->fields(), inField);
}

} // namespace

StringRef spelling(Ownership ownership) {
  switch (ownership) {
  case Ownership::Strong:
    return "__strong";
  case Ownership::Weak:
    return "__weak";
  case Ownership::Autoreleasing:
    return "__autoreleasing";
  case Ownership::Unretained:
    return "__unsafe_unretained";
  }
  llvm_unreachable("unknown ownership");
}

Ownership ownershipOf(Keyword qualifier) {
  switch (qualifier) {
  case Keyword::Weak:
    return Ownership::Weak;
  case Keyword::Autoreleasing:
    return Ownership::Autoreleasing;
  case Keyword::Unretained:
    return Ownership::Unretained;
  default:
    return Ownership::Strong;
  }
}

std::optional<Ownership> statedOwnership(const Unit& unit, TypeLoc written) {
  TypeLoc core = findCore(written).type;
  if (const auto function = core.getAs<FunctionTypeLoc>())
    core = findCore(function.getReturnLoc()).type;
  if (const auto qualifiers = findQualifiers(unit.tokens, core); !qualifiers.empty())
    return ownershipOf(unit.tokens[qualifiers.front()].keyword);
  if (const auto declared = core.getAs<DecltypeTypeLoc>()) {
    const Expr* operand = declared.getUnderlyingExpr();
    const Ownership ownership = ownershipOf(unit, operand);
    // An alias such as `std::iter_reference_t` leaves that to its arguments.
    if (operand->isTypeDependent() && ownership == Ownership::Strong)
      return std::nullopt;
    if (operand->isGLValue() || !isManagedPointer(operand->getType()))
      return ownership;
  }
  return ownershipOfAlias(unit, core.getType());
}

std::optional<Ownership> ownershipOfAlias(const Unit& unit, QualType name) {
  if (const auto* alias = name->getAs<TypedefType>())
    return statedOwnership(unit, alias->getDecl()->getTypeSourceInfo()->getTypeLoc());
  if (const auto* use = name->getAs<TemplateSpecializationType>())
    if (const auto* alias =
            dyn_cast_or_null<TypeAliasTemplateDecl>(use->getTemplateName().getAsTemplateDecl()))
      return statedOwnership(unit, alias->getTemplatedDecl()->getTypeSourceInfo()->getTypeLoc());
  return std::nullopt;
}

Ownership ownershipOf(QualType type) {
  // <arc/arc.h> borrows the two garbage-collection qualifiers, which survive in template arguments.
  for (; !type.isNull(); type = isManagedPointer(type) ? QualType() : layerBelow(type)) {
    if (type.isObjCGCStrong())
      return Ownership::Unretained;
    // `__weak T` has both if T is unretained.
    if (type.getObjCGCAttr() != clang::Qualifiers::GCNone)
      return Ownership::Weak;
  }
  return Ownership::Strong;
}

Ownership ownershipOf(const Unit& unit, TypeLoc written) {
  return statedOwnership(unit, written).value_or(ownershipOf(written.getType()));
}

Ownership ownershipOf(const Unit& unit, const ValueDecl* declaration) {
  if (const auto* binding = dyn_cast<BindingDecl>(declaration); binding && binding->getBinding())
    return ownershipOf(unit, binding->getBinding());
  if (const auto* indirect = dyn_cast<IndirectFieldDecl>(declaration))
    return ownershipOf(unit, indirect->getAnonField());
  if (const std::optional<Property> property = propertyOf(unit, declaration);
      property && property->ownership != Ownership::Strong)
    return property->ownership;
  if (leadsToLibrarySlot(unit, declaration))
    return Ownership::Unretained;

  const auto* declarator = dyn_cast<DeclaratorDecl>(declaration);
  const TypeSourceInfo* written = declarator ? declarator->getTypeSourceInfo() : nullptr;
  if (const auto stated = written ? statedOwnership(unit, written->getTypeLoc()) : std::nullopt)
    return *stated;
  if (const auto* function = dyn_cast<FunctionDecl>(declaration))
    return ownershipOf(function->getReturnType());
  if (isa<ParmVarDecl>(declaration))
    return parameterOwnership(declaration->getType());
  if (const auto* variable = dyn_cast<VarDecl>(declaration);
      variable && variable->getType()->getContainedAutoType())
    return deducedOwnership(unit, variable);
  return ownershipOf(declaration->getType());
}

Ownership ownershipOf(const Unit& unit, const Expr* expression) {
  while (true) {
    if (expression->isPRValue() && isManagedPointer(expression->getType()))
      return Ownership::Strong;
    const Expr* inner = stepInside(expression);
    if (inner == expression)
      inner = slotOperand(expression);
    if (!inner)
      break;
    expression = inner;
  }
  if (const auto* reference = dyn_cast<DeclRefExpr>(expression)) {
    // In its function's body, an owned out-parameter leads to a strong slot.
    const auto* parameter = dyn_cast<ParmVarDecl>(reference->getDecl());
    return parameter && isOwnedOut(roleOf(parameter)) ? Ownership::Strong
                                                      : ownershipOf(unit, reference->getDecl());
  }
  if (const auto* member = dyn_cast<MemberExpr>(expression))
    return ownershipOf(unit, member->getMemberDecl());
  if (const auto* call = dyn_cast<CallExpr>(expression); call && call->getDirectCallee())
    return ownershipOf(unit, call->getDirectCallee());
  if (const auto* cast = dyn_cast<ExplicitCastExpr>(expression))
    return ownershipOf(unit, cast->getTypeInfoAsWritten()->getTypeLoc());
  if (const auto* made = dyn_cast<CXXNewExpr>(expression))
    return ownershipOf(unit, made->getAllocatedTypeSourceInfo()->getTypeLoc());
  return ownershipOf(expression->getType());
}

Ownership parameterOwnership(QualType type) {
  return isOutParameter(type) ? Ownership::Autoreleasing : ownershipOf(type);
}

bool holdsCountedSlot(const Unit& unit, QualType type, Ownership ownership) {
  return anySlotIn(unit, type, ownership, [](QualType, Ownership each) { return isCounted(each); });
}

bool mayHoldCountedSlot(const Unit& unit, QualType type) {
  return anySlotIn(unit, type, Ownership::Strong, [](QualType slot, Ownership each) {
    return isCounted(each) || comesFromTemplateArgument(slot);
  });
}

std::optional<Property> propertyOf(const Unit& unit, const ValueDecl* declaration) {
  const auto* field = dyn_cast<FieldDecl>(declaration);
  const auto keyword = field ? findKeyword(unit.tokens, field, Keyword::Property) : std::nullopt;
  if (!keyword)
    return std::nullopt;
  Property property;
  for (const StringRef attribute : unit.tokens.propertyAttributes(*keyword)) {
    if (attribute == "weak")
      property.ownership = Ownership::Weak;
    if (attribute == "assign" || attribute == "unsafe_unretained")
      property.ownership = Ownership::Unretained;
    property.copies |= attribute == "copy";
    property.atomic &= attribute != "nonatomic";
  }
  return property;
}

std::optional<Property> propertyOf(const Unit& unit, const Expr* slot) {
  const auto* member = dyn_cast<MemberExpr>(slot->IgnoreParenImpCasts());
  return member ? propertyOf(unit, member->getMemberDecl()) : std::nullopt;
}

} // namespace arc_rewrite
