#include "plan/Callables.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool passesManagedPointers(QualType function) {
  const auto* signature = function->getAs<FunctionProtoType>();
  return signature && (isManagedPointer(signature->getReturnType()) ||
                       llvm::any_of(signature->param_types(), isManagedPointer));
}

bool isManagedMemberFunction(QualType type) {
  const auto* member = type->getAs<MemberPointerType>();
  return member && member->isMemberFunctionPointer() &&
         (passesManagedPointers(member->getPointeeType()) ||
          isManagedClass(member->getMostRecentCXXRecordDecl()));
}

bool hasManagedCallOperator(const Model& model, const CXXRecordDecl* record) {
  if (!record || !record->hasDefinition() || isStandard(record) ||
      (record->isLambda() &&
       model.conventions.result(record->getLambdaCallOperator()) == Passing::Held))
    return false;
  const auto isManaged = [](const FunctionDecl* function) {
    return passesManagedPointers(function->getType());
  };
  const auto hasManaged = [&](const NamedDecl* found) {
    if (const auto* generic = dyn_cast<FunctionTemplateDecl>(found))
      return llvm::any_of(generic->specializations(), isManaged);
    return isa<FunctionDecl>(found) && isManaged(cast<FunctionDecl>(found));
  };
  return llvm::any_of(
             record->lookup(model.unit.context.DeclarationNames.getCXXOperatorName(OO_Call)),
             hasManaged) ||
         llvm::any_of(record->bases(), [&](const CXXBaseSpecifier& base) {
           return hasManagedCallOperator(model, base.getType()->getAsCXXRecordDecl());
         });
}

bool needsAdapter(const Model& model, QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (isStandard(record, {"reference_wrapper"})) {
    const QualType referee =
        cast<ClassTemplateSpecializationDecl>(record)->getTemplateArgs()[0].getAsType();
    return needsAdapter(model, referee) ||
           hasManagedCallOperator(model, referee->getAsCXXRecordDecl());
  }
  return passesManagedPointers(type->isFunctionPointerType() ? type->getPointeeType() : type) ||
         isManagedMemberFunction(type) ||
         (hasManagedCallOperator(model, record) && !isManagedClass(record));
}

/// Whether the parameter takes whatever it is given, by value or in order to copy or call it.
bool takesAnyType(const ParmVarDecl* parameter) {
  const ParmVarDecl* pattern = patternOf(parameter);
  const auto* function = dyn_cast<FunctionDecl>(pattern->getDeclContext());
  const QualType written = pattern->getType().getNonPackExpansionType();
  const auto* deduced = written.getNonReferenceType()->getAs<TemplateTypeParmType>();
  return function && deduced && function->getDescribedFunctionTemplate() &&
         deduced->getDepth() == function->getDescribedTemplateParams()->getDepth() &&
         (!written->isLValueReferenceType() || written->getPointeeType().isConstQualified());
}

bool isMemberOf(const Call& call, ArrayRef<StringRef> classes) {
  const auto* method = dyn_cast<CXXMethodDecl>(call.callee);
  return method && isStandard(method->getParent(), classes);
}

bool makesFunction(const Call& call) {
  return isMemberOf(call, {"function", "move_only_function"}) && call.arguments.size() == 1;
}

/// Whether the callable must keep its type. A function pointer in a pair is usually on its way to a
/// map of std::function, and its adapter converts back to it.
bool onlyStores(const Call& call, QualType callable) {
  return passesSlotOn(call.callee) || isMemberOf(call, {"any"}) ||
         isStandard(call.callee, {"cref", "exchange", "forward_as_tuple", "make_any"}) ||
         (callable->isRecordType() && isStandard(call.callee, {"make_pair", "make_tuple"}));
}

bool mayBeNil(const Expr* callable) {
  callable = callable->IgnoreParenImpCasts();
  return callable->getType()->isScalarType() && !isa<BlockExpr>(callable) &&
         !operandOf(callable, UO_AddrOf);
}

} // namespace

std::optional<AdaptCallable> adapterFor(const Model& model, const Call& call,
                                        const Call::Argument& argument) {
  if (isLent(call, argument))
    return AdaptCallable::ByCopy;
  if (!argument.parameter || !call.callee->getPrimaryTemplate() ||
      model.unit.inDialect(call.callee->getLocation()) || isa<CXXDefaultArgExpr>(argument.value) ||
      !takesAnyType(argument.parameter))
    return std::nullopt;
  const QualType type = argument.type.getNonReferenceType();
  const bool isAdapted = needsAdapter(model, type) && !onlyStores(call, type);
  if ((isAdapted || type->isBlockPointerType()) && makesFunction(call) && mayBeNil(argument.value))
    return AdaptCallable::OrEmpty;
  if (!isAdapted)
    return std::nullopt;
  const bool callsInPlace =
      isStandard(call.callee, {"invoke", "invoke_r", "apply", "visit", "call_once"});
  return callsInPlace && type->isRecordType() ? AdaptCallable::InPlace : AdaptCallable::ByCopy;
}

bool asksForAdaptedTarget(const Model& model, const Call& call) {
  return isStandard(call.callee, {"target"}) && isMemberOf(call, {"function"}) &&
         needsAdapter(model, call.callee->getReturnType()->getPointeeType());
}

bool makesCallableFromMember(const Call& call) {
  return isStandard(call.callee, {"mem_fn"}) &&
         isManagedMemberFunction(call.arguments.front().type);
}

} // namespace arc_rewrite
