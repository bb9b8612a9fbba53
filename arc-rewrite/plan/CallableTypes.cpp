#include "plan/CallableTypes.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "plan/LibraryArguments.h"
#include "plan/Variables.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Sema/Lookup.h>

using namespace clang;

namespace arc_rewrite {

bool passesManagedPointers(QualType function) {
  const auto* signature = function->getAs<FunctionProtoType>();
  return signature && (isManagedPointer(signature->getReturnType()) ||
                       llvm::any_of(signature->param_types(), isManagedPointer));
}

SmallVector<const FunctionDecl*> callOperatorsOf(const CXXRecordDecl* record) {
  SmallVector<const FunctionDecl*> calls;
  if (!record || !record->hasDefinition() || isStandard(record))
    return calls;
  for (const NamedDecl* found :
       record->lookup(record->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call)))
    if (const auto* generic = dyn_cast<FunctionTemplateDecl>(found))
      llvm::append_range(calls, generic->specializations());
    else if (const auto* call = dyn_cast<FunctionDecl>(found))
      calls.push_back(call);
  for (const CXXBaseSpecifier& base : record->bases())
    calls.append(callOperatorsOf(base.getType()->getAsCXXRecordDecl()));
  return calls;
}

const CXXMethodDecl* onlyCallOperatorOf(const Unit& unit, QualType object) {
  CXXRecordDecl* record = object->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition())
    return nullptr;
  LookupResult found(unit.sema, unit.context.DeclarationNames.getCXXOperatorName(OO_Call), {},
                     Sema::LookupMemberName);
  found.suppressDiagnostics();
  unit.sema.LookupQualifiedName(found, record);
  const auto* method = found.getAsSingle<CXXMethodDecl>();
  const bool isOrdinary = method && found.begin().getAccess() == AS_public &&
                          method->getRefQualifier() == RQ_None && !method->isVolatile() &&
                          !method->isVariadic() && !method->isExplicitObjectMemberFunction();
  return isOrdinary ? method : nullptr;
}

bool isPlainObject(const Model& model, QualType object) {
  const CXXMethodDecl* call = onlyCallOperatorOf(model.unit, object);
  if (!call)
    return false;
  const auto isPlain = [&](const ParmVarDecl* each) {
    return isManagedPointer(each->getType()) && takesPlainPointer(model, each);
  };
  return llvm::any_of(call->parameters(), isPlain) ||
         (isManagedPointer(call->getReturnType()) &&
          model.conventions.result(call) != Passing::Held);
}

bool givesManagedResult(QualType callable) {
  const CXXRecordDecl* record = callable->getAsCXXRecordDecl();
  if (isStandard(record, {"reference_wrapper"}))
    return givesManagedResult(standardArgumentsOf(callable).front());
  const QualType pointee = callable->getPointeeType();
  if (const auto* signature = (pointee.isNull() ? callable : pointee)->getAs<FunctionProtoType>())
    return isManagedPointer(signature->getReturnType());
  return llvm::any_of(callOperatorsOf(record), [](const FunctionDecl* call) {
    return isManagedPointer(call->getReturnType());
  });
}

std::optional<AdaptCallable::Subject> subjectOf(QualType type) {
  if (type->isRecordType())
    return AdaptCallable::Subject::Object;
  if (type->isBlockPointerType())
    return AdaptCallable::Subject::Block;
  if (type->isMemberFunctionPointerType() ||
      passesManagedPointers(type->isFunctionPointerType() ? type->getPointeeType() : type))
    return AdaptCallable::Subject::Function;
  return std::nullopt;
}

bool isUnsafeUnadapted(QualType functionObject) {
  const CXXRecordDecl* record = functionObject->getAsCXXRecordDecl();
  const auto holdsAll = [](const FunctionDecl* call) {
    return canHoldArguments(call) && llvm::none_of(call->parameters(), [](const ParmVarDecl* each) {
             return isForeignPointer(each->getType());
           });
  };
  return givesManagedResult(functionObject) || !llvm::all_of(callOperatorsOf(record), holdsAll);
}

bool wantsPlainArguments(const Model& model, const CXXRecordDecl* record) {
  bool deduces = false;
  bool takesPlain = false;
  for (const FunctionDecl* call : callOperatorsOf(record))
    for (const ParmVarDecl* parameter : call->parameters()) {
      if (!call->isUsed() || !isManagedPointer(parameter->getType().getNonReferenceType()))
        continue;
      // A visitor's fallback does not mind what it ignores.
      if (takesPlainPointer(model, parameter))
        takesPlain = true;
      else if (!takesAnyType(parameter) || parameter->isReferenced())
        return false;
      deduces |= call->getPrimaryTemplate() && patternOf(parameter)->getType()->isDependentType();
    }
  return deduces && takesPlain;
}

bool isOnSignatureWrapper(const Call& call) {
  const auto isSignature = [](const TemplateArgument& each) {
    return each.getKind() == TemplateArgument::Type && each.getAsType()->isFunctionType();
  };
  const auto wraps = [&](const DeclContext* scope) {
    const auto* wrapper = dyn_cast_or_null<ClassTemplateSpecializationDecl>(scope);
    return wrapper && llvm::any_of(wrapper->getTemplateArgs().asArray(), isSignature);
  };
  const auto classOf = [](QualType type) {
    return type->isPointerType() ? type->getPointeeCXXRecordDecl() : type->getAsCXXRecordDecl();
  };
  // The member may be that of a base, which takes the signature in parts.
  return wraps(call.callee->getParent()) ||
         (call.receiver && wraps(classOf(call.receiver->IgnoreParenImpCasts()->getType())));
}

} // namespace arc_rewrite
