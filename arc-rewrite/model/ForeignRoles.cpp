#include "model/ForeignRoles.h"

#include "model/Managed.h"

#include <clang/Basic/CharInfo.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Each letter of the format stands for one argument, and `#` and `&` for one more.
void applyFormat(const Expr* format, MutableArrayRef<Call::Argument> variadic) {
  const auto* text = dyn_cast<StringLiteral>(format->IgnoreParenImpCasts());
  StringRef units = text && text->isOrdinary() ? text->getString() : "";
  for (Call::Argument& argument : variadic) {
    units =
        units.drop_until([](char unit) { return isLetter(unit) || unit == '#' || unit == '&'; });
    if (units.empty())
      return;
    argument.role =
        roleFor(units.front() == 'N' ? Role::Consumes : Role::Borrows, argument.value->getType());
    units = units.drop_front();
  }
}

/// What the converter does with its second parameter.
Role roleGivenBy(const Expr* converter) {
  const auto convention = conventionAmong(namesOfCallable(converter->IgnoreParenCasts()));
  return convention && isOut(convention->roleAt(2)) ? convention->roleAt(2) : Role::Unstated;
}

/// A default is the callee's own business, and a bare nil has no slot to write back to.
bool passesNothing(const Expr* argument) {
  const auto* cast = dyn_cast<ImplicitCastExpr>(argument);
  return isa<CXXDefaultArgExpr>(argument) ||
         (cast && cast->getCastKind() == CK_NullToPointer && pointsToForeignSlot(cast->getType()));
}

} // namespace

void assignRoles(Call& call, const Expr* expression) {
  const std::optional<ForeignConvention> convention = conventionOf(expression);
  if (!convention)
    return;
  const Expr* format = nullptr;
  for (const auto [index, argument] : llvm::enumerate(call.arguments)) {
    const bool isVariadic = argument.type.isNull();
    if (isVariadic && format) {
      applyFormat(format, MutableArrayRef(call.arguments).drop_front(index));
      return;
    }
    Role stated = convention->roleAt(isVariadic ? ForeignConvention::variadic : index + 1);
    if (stated == Role::Format)
      format = argument.value;
    if (const Expr* converter = isOut(stated) ? converterOf(call, index) : nullptr)
      stated = roleGivenBy(converter);
    // A pointer to constant slots can only be read.
    if (stated == Role::Unstated && pointsToForeignSlot(argument.type) &&
        argument.type->getPointeeType().isConstQualified())
      stated = Role::Borrows;
    if (argument.value->isPRValue() && !passesNothing(argument.value))
      argument.role = roleFor(stated, beforeErasure(argument.value)->getType());
  }
}

Role roleFor(Role stated, QualType type) {
  const bool fits = pointsToForeignSlot(type)
                        ? isOut(stated) || stated == Role::Borrows
                        : isForeignPointer(type) && !isOut(stated) && stated != Role::Format;
  return fits ? stated : Role::Unstated;
}

const Expr* beforeErasure(const Expr* value) {
  const auto* cast = dyn_cast<ImplicitCastExpr>(value);
  return cast && cast->getCastKind() == CK_BitCast ? cast->getSubExpr() : value;
}

const Expr* converterOf(const Call& call, std::size_t index) {
  const Call::Argument* before = index > 0 ? &call.arguments[index - 1] : nullptr;
  return before && before->type.isNull() && before->value->getType()->isFunctionPointerType()
             ? before->value
             : nullptr;
}

} // namespace arc_rewrite
