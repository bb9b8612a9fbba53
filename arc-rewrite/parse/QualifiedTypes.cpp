// A qualifier has no locations, so a type that gains one still fits those that it was written with.
#include "parse/QualifiedTypes.h"

#include <llvm/ADT/TypeSwitch.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class Qualifying {
public:
  Qualifying(ASTContext& context, Carrier carrier) : context_(context), carrier_(carrier) {}

  QualType apply(QualType type) {
    if (type.getObjCGCAttr() == carrier_ && carrier_ != Carrier::GCNone)
      return type;
    const QualType rebuilt = applyBelow(type.getTypePtr());
    return rebuilt.isNull() ? applyHere(type)
                            : context_.getQualifiedType(rebuilt, type.getLocalQualifiers());
  }

  [[nodiscard]] bool replacedAnother() const { return replacedAnother_; }

private:
  /// Null if the qualifier belongs on this type itself.
  QualType applyBelow(const Type* type) {
    return llvm::TypeSwitch<const Type*, QualType>(type)
        .Case([&](const PointerType* pointer) {
          const QualType pointee = pointer->getPointeeType();
          return leadsToPointer(pointee) ? context_.getPointerType(apply(pointee)) : QualType();
        })
        .Case([&](const ReferenceType* reference) {
          // A reference to `auto` takes its target's qualifier, and `auto&&` must stay as it is.
          QualType referee = reference->getPointeeTypeAsWritten();
          referee = referee->isUndeducedAutoType() ? referee : apply(referee);
          return reference->isSpelledAsLValue() ? context_.getLValueReferenceType(referee)
                                                : context_.getRValueReferenceType(referee);
        })
        .Case(
            [&](const ArrayType* array) { return arrayOf(apply(array->getElementType()), array); })
        .Case([&](const FunctionProtoType* function) {
          const QualType result = function->getReturnType();
          return context_.getFunctionType(result->isUndeducedType() ? result : apply(result),
                                          function->getParamTypes(), function->getExtProtoInfo());
        })
        .Case([&](const PackExpansionType* pack) {
          return context_.getPackExpansionType(apply(pack->getPattern()), pack->getNumExpansions());
        })
        .Case([&](const ParenType* inner) {
          return context_.getParenType(apply(inner->getInnerType()));
        })
        .Default(QualType());
  }

  QualType applyHere(QualType type) {
    const bool mayBeSlot = type->isPointerType() || type->isBlockPointerType() ||
                           type->isDependentType() || type->isUndeducedAutoType();
    if (!mayBeSlot || type.getObjCGCAttr() == carrier_)
      return type;
    if (type.getObjCGCAttr() != Carrier::GCNone) {
      replacedAnother_ = true;
      type = type.getUnqualifiedType().withCVRQualifiers(type.getCVRQualifiers());
    }
    return carrier_ == Carrier::GCNone ? type : context_.getObjCGCQualType(type, carrier_);
  }

  QualType arrayOf(QualType element, const ArrayType* like) {
    if (const auto* known = dyn_cast<ConstantArrayType>(like))
      return context_.getConstantArrayType(element, known->getSize(), known->getSizeExpr(), {}, 0);
    if (const auto* dependent = dyn_cast<DependentSizedArrayType>(like))
      return context_.getDependentSizedArrayType(element, dependent->getSizeExpr(), {}, 0);
    if (const auto* variable = dyn_cast<VariableArrayType>(like))
      return context_.getVariableArrayType(element, variable->getSizeExpr(), {}, 0);
    return context_.getIncompleteArrayType(element, {}, 0);
  }

  static bool leadsToPointer(QualType pointee) {
    return pointee->isPointerType() || pointee->isBlockPointerType() || pointee->isArrayType() ||
           pointee->isFunctionType();
  }

  ASTContext& context_;
  Carrier carrier_;
  bool replacedAnother_ = false;
};

} // namespace

QualType withCarrier(ASTContext& context, QualType type, Carrier carrier) {
  return Qualifying(context, carrier).apply(type);
}

void addCarrier(ASTContext& context, TypeSourceInfo& written, Carrier carrier) {
  Qualifying qualifying(context, carrier);
  const QualType type = qualifying.apply(written.getType());
  if (!qualifying.replacedAnother())
    written.overrideType(type);
}

} // namespace arc_rewrite
