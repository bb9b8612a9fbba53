#include "plan/Callables.h"

#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/LibraryArguments.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class MixinFinder : public DialectVisitor {
public:
  MixinFinder(const Unit& unit, llvm::DenseSet<const CXXRecordDecl*>& found)
      : DialectVisitor(unit), found_(found) {}

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition() && isManagedClass(record))
      addBases(record);
    return true;
  }

private:
  void addBases(const CXXRecordDecl* record) {
    for (const CXXBaseSpecifier& specifier : record->bases())
      if (const CXXRecordDecl* base = specifier.getType()->getAsCXXRecordDecl();
          base && base->hasDefinition() && found_.insert(base->getCanonicalDecl()).second)
        addBases(base);
  }

  llvm::DenseSet<const CXXRecordDecl*>& found_;
};

bool hasManagedCallOperator(const Model& model, const CXXRecordDecl* record) {
  return llvm::any_of(callOperatorsOf(record), [&](const FunctionDecl* call) {
    return passesManagedPointers(call->getType()) &&
           (!isLambdaCallOperator(call) || model.conventions.result(call) != Passing::Held);
  });
}

bool isMemberOf(const FunctionDecl* function, ArrayRef<StringRef> classes) {
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  return method && isStandard(method->getParent(), classes);
}

bool makesFunction(const FunctionDecl* function) {
  return isMemberOf(function, {"function", "move_only_function"}) &&
         function->getNumParams() == 1 && function->getPrimaryTemplate();
}

bool isGivenToFunction(const ParmVarDecl* parameter) {
  return makesFunction(cast<FunctionDecl>(parameter->getDeclContext()));
}

bool hasElement(QualType holder, QualType element) {
  return anyElement(
      holder, [&](QualType each) { return ASTContext::hasSameUnqualifiedType(each, element); });
}

bool isOfManagedClassOrPointers(const MemberPointerType* member) {
  return passesManagedPointers(member->getPointeeType()) ||
         isManagedClass(member->getMostRecentCXXRecordDecl());
}

/// Whether the callable must keep its type. A function pointer in a pair is usually on its way to a
/// map of std::function, and its adapter acts as the pointer would.
bool onlyStores(const FunctionDecl* callee, QualType callable) {
  if (passesSlotOn(callee) || isMemberOf(callee, {"any"}) ||
      isStandard(callee, {"cref", "exchange", "forward_as_tuple", "make_any"}))
    return true;
  if (const auto* member = callable->getAs<MemberPointerType>())
    return isStandard(callee, {"make_pair", "make_tuple"}) && !isOfManagedClassOrPointers(member);
  if (!callable->isRecordType())
    return false;
  if (const auto* method = dyn_cast<CXXMethodDecl>(callee); method && method->isInstance())
    return hasElement(method->getFunctionObjectParameterType(), callable);
  return isStandard(callee, {"make_pair", "make_tuple"}) ||
         (isStandard(callee, {"make_optional", "make_shared", "make_unique"}) &&
          hasElement(callee->getReturnType(), callable));
}

/// As in `std::bind(&Signal::connect, signal)`.
bool isReceiverOfMember(const Call& call, const Call::Argument& argument) {
  return isStandard(call.callee) && &argument != call.arguments.begin() &&
         std::prev(&argument)->value->getType()->isMemberPointerType() &&
         argument.value->getType()->isRecordType() &&
         (isStandard(call.callee, {"async", "bind", "bind_front", "call_once", "invoke"}) ||
          isMemberOf(call.callee, {"jthread", "thread"}));
}

/// Whether the function is done with its arguments when it returns. So is the result of
/// `std::bind`, but not an adaptor in `std::views`.
bool callsAtOnce(const FunctionDecl* function) {
  return isStandard(function, {"invoke", "invoke_r", "apply", "visit", "call_once"}) ||
         (function->getOverloadedOperator() == OO_Call &&
          cast<Decl>(function->getParent())->isInStdNamespace());
}

bool mayBeNil(const Expr* callable) {
  callable = callable->IgnoreParenImpCasts();
  return callable->getType()->isScalarType() && !isa<BlockExpr>(callable) &&
         !operandOf(callable, UO_AddrOf);
}

} // namespace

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

bool wantsPlainArguments(const Model& model, const CXXRecordDecl* record) {
  bool deduces = false;
  for (const FunctionDecl* call : callOperatorsOf(record))
    for (const ParmVarDecl* parameter : call->parameters()) {
      if (!call->isUsed() || !isManagedPointer(parameter->getType().getNonReferenceType()))
        continue;
      if (!takesPlainPointer(model, parameter))
        return false;
      deduces |= call->getPrimaryTemplate() && patternOf(parameter)->getType()->isDependentType();
    }
  return deduces;
}

/// A member of a plain base can drop the managed object that it is called on.
bool Callables::isManagedMemberFunction(QualType type) {
  const auto* member = type->getAs<MemberPointerType>();
  const CXXRecordDecl* owner = member ? member->getMostRecentCXXRecordDecl() : nullptr;
  if (!owner || !member->isMemberFunctionPointer())
    return false;
  if (isOfManagedClassOrPointers(member))
    return true;
  if (!mixins_)
    MixinFinder(model_.unit, mixins_.emplace()).run();
  return mixins_->contains(owner->getCanonicalDecl());
}

bool Callables::needsAdapter(QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (isStandard(record, {"reference_wrapper"})) {
    const QualType referee = standardArgumentsOf(type).front();
    return needsAdapter(referee) || hasManagedCallOperator(model_, referee->getAsCXXRecordDecl());
  }
  return passesManagedPointers(type->isFunctionPointerType() ? type->getPointeeType() : type) ||
         isManagedMemberFunction(type) ||
         (hasManagedCallOperator(model_, record) && !isManagedClass(record));
}

std::optional<AdaptCallable> Callables::adapterFor(const Call& call,
                                                   const Call::Argument& argument) {
  if (isLent(call, argument))
    return AdaptCallable::ByCopy;
  if (!isDeducedByLibrary(model_.unit, call, argument))
    return std::nullopt;
  const QualType type = argument.type.getNonReferenceType();
  if (!needsAdapter(type) && !type->isBlockPointerType())
    return std::nullopt;
  const Destinations ends = model_.paths.follow(call, argument, makesFunction);
  if (ends.areAll(isGivenToFunction) && mayBeNil(argument.value))
    return AdaptCallable::OrEmpty;
  const bool isKept = llvm::any_of(ends.parameters, isGivenToFunction);
  const bool mayBeCalled = isKept || (ends.isUnknown && !onlyStores(call.callee, type) &&
                                      !isReceiverOfMember(call, argument));
  if (!mayBeCalled || type->isBlockPointerType())
    return std::nullopt;
  if (!type->isRecordType() || isKept || !callsAtOnce(call.callee))
    return AdaptCallable::ByCopy;
  return wantsPlainArguments(model_, type->getAsCXXRecordDecl()) ? AdaptCallable::InPlacePlain
                                                                 : AdaptCallable::InPlace;
}

bool Callables::mustBeItself(const Call& call, const Call::Argument& argument) {
  if (!isDeducedByLibrary(model_.unit, call, argument) || !argument.type->isLValueReferenceType() ||
      !hasManagedCallOperator(model_, argument.type->getPointeeCXXRecordDecl()))
    return false;
  const Destinations ends = model_.paths.follow(call, argument);
  return ends.isReferredTo || llvm::any_of(ends.parameters, [](const ParmVarDecl* each) {
           const auto* constructor = dyn_cast<CXXConstructorDecl>(each->getDeclContext());
           return each->getType()->isReferenceType() &&
                  !(constructor && constructor->isCopyOrMoveConstructor());
         });
}

bool Callables::asksForAdaptedTarget(const Call& call) {
  return isStandard(call.callee, {"target"}) && isMemberOf(call.callee, {"function"}) &&
         needsAdapter(call.callee->getReturnType()->getPointeeType());
}

bool Callables::makesCallableFromMember(const Call& call) {
  return isStandard(call.callee, {"mem_fn"}) &&
         isManagedMemberFunction(call.arguments.front().type);
}

} // namespace arc_rewrite
