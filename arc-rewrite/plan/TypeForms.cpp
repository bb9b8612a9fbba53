#include "plan/TypeForms.h"

#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Form = RewriteType::Form;

/// Whether a name is sure to stand for a plain pointer in the output too.
bool namesPlainPointer(const Unit& unit, QualType type) {
  const auto* use = type->getAs<TypedefType>();
  if (!use || isa<DecltypeType, TemplateSpecializationType, SubstTemplateTypeParmType>(type))
    return false;
  const TypedefNameDecl* alias = use->getDecl();
  const TypeLoc written = alias->getTypeSourceInfo()->getTypeLoc();
  if (ownershipOf(unit, written) == Ownership::Weak || isElementAlias(alias))
    return false;
  const TypeLoc core = skipDecoration(written);
  return core.getAs<PointerTypeLoc>() || core.getAs<BlockPointerTypeLoc>() ||
         namesPlainPointer(unit, core.getType());
}

bool isAliasItself(const WrittenType& written) {
  return isa<TypedefNameDecl>(written.declaration) && written.inDeclarator &&
         written.position == Position::Value && !written.inFunctionPointer;
}

bool wantsOwningType(const Plan& plan, const WrittenType& written) {
  if (written.ownership == Ownership::Autoreleasing || written.ownership == Ownership::Unretained)
    return false;
  switch (written.position) {
  case Position::Value:
    return isAliasItself(written) && written.ownership == Ownership::Weak;
  case Position::Variable:
    return plan.variables.storageOf(cast<VarDecl>(written.declaration)) == Storage::Owning;
  case Position::Slot:
  case Position::HeldPassing:
    return true;
  }
  llvm_unreachable("unknown position");
}

Form owningForm(const Unit& unit, const WrittenType& written) {
  if (written.ownership == Ownership::Weak)
    return Form::Weak;
  const auto* field = dyn_cast<FieldDecl>(written.declaration);
  const bool isFieldItself = field && written.inDeclarator &&
                             ASTContext::hasSameUnqualifiedType(written.type, field->getType());
  const auto property = isFieldItself ? propertyOf(unit, field) : std::nullopt;
  if (!property)
    return Form::Strong;
  // Every slot copies a block to the heap, which is all that `copy` asks of one.
  if (property->copies && !written.type->isBlockPointerType())
    return property->atomic ? Form::AtomicCopied : Form::Copied;
  return property->atomic ? Form::Atomic : Form::Strong;
}

bool isAuto(QualType type) {
  const auto* parameter = type->getAs<TemplateTypeParmType>();
  return isa<AutoType>(type) ||
         (parameter && parameter->getDecl() && parameter->getDecl()->isImplicit());
}

Form pointerForm(const Plan& plan, const Instantiations& instantiations,
                 const WrittenType& written) {
  if (!wantsOwningType(plan, written))
    return Form::Unchanged;
  if (isAuto(skipDecoration(written.core.getNextTypeLoc()).getType()))
    return Form::Deduced;
  const Form form = owningForm(plan.model.unit, written);
  const bool isCertain = isManagedPointer(written.type) || instantiations.isAlwaysManaged(written);
  return form == Form::Strong && !isCertain ? Form::Slot : form;
}

/// Whether a name that may stand for a weak or unretained slot is `__strong` here, or is a result.
bool mustBeMadeStrong(const Instantiations& instantiations, const WrittenType& written) {
  return (written.isHeldResult || !written.qualifiers.empty()) && !deducedParameter(written) &&
         (ownershipOf(written.core.getType()) != Ownership::Strong ||
          instantiations.meaningsOf(written).isQualified);
}

Form nameForm(const Plan& plan, const Instantiations& instantiations, const WrittenType& written) {
  const Unit& unit = plan.model.unit;
  const QualType type = written.core.getType();
  if (isAuto(type) || isa<DeducedTemplateSpecializationType>(type))
    return Form::Unchanged;
  if (type->isFunctionType())
    return written.position == Position::Slot && !written.indirect ? Form::Slot : Form::Unchanged;
  const bool isParameter = isa<TemplateTypeParmType>(type.getCanonicalType());
  if (!wantsOwningType(plan, written)) {
    const bool isDeducedHere = written.inFunctionPointer && deducedParameter(written);
    const bool isPassedOn = isAliasItself(written) && written.qualifiers.empty();
    return isPassedOn || isDeducedHere || namesPlainPointer(unit, type) ? Form::Unchanged
                                                                        : Form::Plain;
  }
  const Form form = owningForm(unit, written);
  // A weak local stands in for such a parameter.
  if (form == Form::Weak && written.position == Position::HeldPassing && deducedParameter(written))
    return Form::Unchanged;
  if (form == Form::Weak && written.qualifiers.empty() &&
      ownershipOf(unit, written.core) == Ownership::Weak)
    return Form::Unchanged;
  if (form != Form::Strong)
    return form;
  if (mustBeMadeStrong(instantiations, written))
    return Form::AsStrong;
  if (isParameter && !instantiations.mayBePlain(written))
    return Form::Unchanged;
  // In the output an unretained slot is a plain pointer, which Slot would make strong.
  const Instantiations::Meanings meanings = instantiations.meaningsOf(written);
  if (meanings.isUnretained && meanings.isStrongAlias)
    unit.reporter.refuse(written.core.getSourceRange(),
                         "this names an unretained pointer in one instantiation of the template "
                         "and a strong one in another; pass the type as a template argument");
  return meanings.isUnretained ? Form::Unchanged : Form::Slot;
}

std::optional<RewriteType::BlockSignature> blockSignature(const TokenStream& tokens,
                                                          BlockPointerTypeLoc block) {
  const std::optional<TokenIndex> caret = tokens.indexOf(block.getCaretLoc());
  if (!caret)
    return std::nullopt;
  const auto parentheses = block.getPointeeLoc().getAs<ParenTypeLoc>();
  if (!parentheses)
    return RewriteType::BlockSignature{{*caret, *caret}, std::nullopt};
  const auto opening = tokens.indexOf(parentheses.getLParenLoc());
  const auto closing = tokens.rangeOf({parentheses.getRParenLoc(), parentheses.getEndLoc()});
  const auto function = skipDecoration(parentheses).getAs<FunctionProtoTypeLoc>();
  return RewriteType::BlockSignature{{opening.value_or(*caret), *caret},
                                     closing,
                                     function ? tokens.rangeOf(function.getExceptionSpecRange())
                                              : std::nullopt};
}

} // namespace

std::optional<RewriteType> rewriteOf(const Plan& plan, const Instantiations& instantiations,
                                     const WrittenType& written) {
  const Unit& unit = plan.model.unit;
  RewriteType rewrite{.specifiers = written.specifiers};
  if (const auto block = written.core.getAs<BlockPointerTypeLoc>()) {
    rewrite.form = wantsOwningType(plan, written) ? owningForm(unit, written) : Form::Unchanged;
    rewrite.block = blockSignature(unit.tokens, block);
    return rewrite;
  }
  const bool isOpen = !isManagedPointer(written.type) && !written.type->isFunctionType();
  if (isOpen && written.qualifiers.empty() && !instantiations.isEverManaged(written))
    return std::nullopt;
  rewrite.star = findStar(unit.tokens, written.core);
  if (const auto tag = rewrite.star
                           ? skipDecoration(written.core.getNextTypeLoc()).getAs<TagTypeLoc>()
                           : TagTypeLoc();
      tag && tag.isDefinition()) {
    rewrite.definedClass = tag.getDecl()->getName();
    rewrite.specifiers.name =
        unit.tokens.rangeOf(tag.getDecl()->getSourceRange()).value_or(rewrite.specifiers.name);
    if (wantsOwningType(plan, written) &&
        written.specifiers.all.first < rewrite.specifiers.name.first)
      unit.reporter.refuse(written.core.getEndLoc(),
                           "cannot give this an owning type inside the declaration that defines "
                           "its class; declare it after the class");
  }
  rewrite.form = rewrite.star ? pointerForm(plan, instantiations, written)
                              : nameForm(plan, instantiations, written);
  return rewrite.form == Form::Unchanged ? std::nullopt : std::optional(rewrite);
}

} // namespace arc_rewrite
