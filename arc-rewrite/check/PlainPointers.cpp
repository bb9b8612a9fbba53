#include "check/PlainPointers.h"

#include "check/Expressions.h"
#include "model/Conventions.h"
#include "model/Keeping.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Syntax.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the standard function keeps a copy of what it is given, beyond the call.
bool keepsCopies(const FunctionDecl* callee) {
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
  if (!method)
    return isStandard(callee, {"async", "bind", "bind_front"});
  return method->getOverloadedOperator() != OO_Call &&
         isStandard(method->getParent(), {"any", "function", "jthread", "move_only_function",
                                          "packaged_task", "thread"});
}

bool isPlainPointer(const ValueDecl* variable) {
  return variable && storesPlainPointer(variable->getASTContext(), variable->getType());
}

const ValueDecl* plainCaptureOf(const Unit& unit, const Expr* value) {
  const CXXRecordDecl* closure = value ? originOf(value)->getType()->getAsCXXRecordDecl() : nullptr;
  if (closure && closure->isLambda() && !unit.inDialect(closure->getLocation()))
    for (const LambdaCapture& capture : closure->captures())
      if (capture.getCaptureKind() == LCK_ByCopy && isPlainPointer(capture.getCapturedVar()))
        return capture.getCapturedVar();
  return nullptr;
}

} // namespace

bool ownsItsArguments(const CXXRecordDecl* record) {
  return isContainer(record) ||
         isStandard(record, {"expected", "future", "initializer_list", "optional", "pair",
                             "promise", "shared_future", "shared_ptr", "tuple", "unique_ptr",
                             "valarray", "variant", "weak_ptr"});
}

bool storesPlainPointer(const ASTContext& context, QualType type) {
  if (isa<SubstTemplateTypeParmType, AutoType, DecltypeType, ReferenceType>(type))
    return false;
  if (const auto* transform = dyn_cast<UnaryTransformType>(type))
    return storesPlainPointer(context, transform->getBaseType());
  if (const auto* use = dyn_cast<TemplateSpecializationType>(type); use && !use->isTypeAlias()) {
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    return record && !(record->hasDefinition() && record->isEmpty()) &&
           llvm::any_of(use->template_arguments(), [&](const TemplateArgument& argument) {
             return argument.getKind() == TemplateArgument::Type &&
                    storesPlainPointer(context, argument.getAsType());
           });
  }
  if (const QualType inner = type.getSingleStepDesugaredType(context); inner != type)
    return storesPlainPointer(context, inner);
  const QualType below = layerBelow(type);
  return (isManagedPointer(type) && !isForeignPointer(type)) ||
         (!below.isNull() && storesPlainPointer(context, below));
}

bool returnsPlainPointers(const FunctionDecl* function) {
  const QualType result = function->getReturnType();
  if (!ownsItsArguments(result->getAsCXXRecordDecl()))
    return false;
  // A deduced type does not show how its pointers were spelled.
  return isa<AutoType>(result) ? involvesManagedPointer(result) &&
                                     llvm::any_of(function->parameters(), isPlainPointer)
                               : storesPlainPointer(function->getASTContext(), result);
}

const ValueDecl* plainPointerKeptBy(const Unit& unit, const Stmt* part,
                                    const FunctionDecl* function) {
  if (const auto* result = dyn_cast<ReturnStmt>(part))
    return plainCaptureOf(unit, result->getRetValue());
  const std::optional<Call> call = isa<Expr>(part) ? Call::of(cast<Expr>(part)) : std::nullopt;
  if (!call || !isStandard(call->callee))
    return nullptr;
  const bool isStored =
      insertsElement(call->callee) || call->callee->getOverloadedOperator() == OO_Equal;
  const bool mayLeave = keepsCopies(call->callee) && (isa<CXXConstructorDecl>(function) ||
                                                      function->getReturnType()->isRecordType());
  for (const Call::Argument& argument : call->arguments) {
    if (const ValueDecl* captured =
            isStored || mayLeave ? plainCaptureOf(unit, argument.value) : nullptr)
      return captured;
    if (const VarDecl* bound = variableOf(argument.value->IgnoreImpCasts());
        mayLeave && isPlainPointer(bound))
      return bound;
  }
  return nullptr;
}

} // namespace arc_rewrite
