#include "plan/Callables.h"

#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/CallableTypes.h"
#include "plan/LibraryArguments.h"
#include "plan/StoredReferences.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Form = AdaptCallable::Form;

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
  return isStandard(function, {"and_then", "apply", "call_once", "invoke", "invoke_r", "or_else",
                               "transform_error", "visit"}) ||
         (isStandard(function, {"transform"}) && isa<CXXMethodDecl>(function)) ||
         (function->getOverloadedOperator() == OO_Call &&
          cast<Decl>(function->getParent())->isInStdNamespace());
}

bool mayBeNil(const Expr* callable) {
  callable = callable->IgnoreParenImpCasts();
  return callable->getType()->isScalarType() && !isa<BlockExpr>(callable) &&
         !operandOf(callable, UO_AddrOf);
}

bool passesOriginal(const Call::Argument& argument) {
  return !argument.type.isNull() && argument.type->isReferenceType() &&
         !argument.value->IgnoreImplicit()->isPRValue();
}

bool isMovedOriginal(const Call::Argument& argument) {
  return passesOriginal(argument) && argument.value->isXValue() &&
         argument.value->getType()->isRecordType();
}

bool takesCopy(const ParmVarDecl* parameter) {
  const auto* constructor = dyn_cast<CXXConstructorDecl>(parameter->getDeclContext());
  return !parameter->getType()->isReferenceType() || isGivenToFunction(parameter) ||
         (constructor && constructor->isCopyOrMoveConstructor());
}

bool storesToArgument(const Unit& unit, const CXXRecordDecl* object) {
  const auto isStoredSlot = [&](const ParmVarDecl* each) {
    return isManagedPointer(each->getType().getNonReferenceType()) &&
           isStoredTo(unit, each->getType(), each);
  };
  return llvm::any_of(callOperatorsOf(object), [&](const FunctionDecl* call) {
    return call->isUsed() && llvm::any_of(call->parameters(), isStoredSlot);
  });
}

bool isInPlace(Form form) { return form == Form::InPlace || form == Form::InPlacePlain; }

Form inPlaceAdapterFor(const Model& model, QualType type) {
  return wantsPlainArguments(model, type->getAsCXXRecordDecl()) ? Form::InPlacePlain
                                                                : Form::InPlace;
}

bool isInStandardFile(const Unit& unit, const Call& call) {
  return unit.files.roleOf(call.callee->getLocation()) == FileRole::Standard;
}

bool isKeptInFunction(const Destinations& ends) {
  return llvm::any_of(ends.parameters, isGivenToFunction);
}

bool mayBeCalled(const Call& call, const Call::Argument& argument, const Destinations& ends) {
  return isKeptInFunction(ends) || ((ends.isCalled || ends.isUnknown) &&
                                    !onlyStores(call.callee, argument.type.getNonReferenceType()) &&
                                    !isReceiverOfMember(call, argument));
}

std::optional<Form> adapterForStandard(const Model& model, const Call& call,
                                       const Call::Argument& argument, const Destinations& ends) {
  if (!mayBeCalled(call, argument, ends) ||
      (mayDeclineToMove(call.callee) && isMovedOriginal(argument)))
    return std::nullopt;
  const QualType type = argument.type.getNonReferenceType();
  return type->isRecordType() && !isKeptInFunction(ends) && callsAtOnce(call.callee)
             ? inPlaceAdapterFor(model, type)
             : Form::ByCopy;
}

/// For a library that is given a reference to the user's own object, and may depend on that.
std::optional<Form> adapterForOriginal(const Model& model, const Call::Argument& argument,
                                       const Destinations& ends) {
  const QualType type = argument.type.getNonReferenceType();
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record || isStandard(record, {"reference_wrapper"}))
    return Form::ByCopy;
  if (!isUnsafeUnadapted(type) && !wantsPlainArguments(model, record))
    return std::nullopt;
  // No one could tell a copy from it.
  if (type.isConstQualified() && !record->hasMutableFields() && record->isTriviallyCopyable() &&
      record->hasSimpleCopyConstructor())
    return Form::ByCopy;
  if (ends.isLookedInto || ends.isUnknown)
    return std::nullopt;
  if (ends.isCalled && ends.parameters.empty())
    return inPlaceAdapterFor(model, type);
  // The library might have declined to move from it.
  return ends.areAll(takesCopy) && !isMovedOriginal(argument) ? std::optional(Form::ByCopy)
                                                              : std::nullopt;
}

} // namespace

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

std::optional<Form> Callables::adapterFor(const Call& call, const Call::Argument& argument) {
  if (!call.callee || argument.type.isNull() || model_.unit.inDialect(call.callee->getLocation()))
    return std::nullopt;
  const QualType type = argument.type.getNonReferenceType();
  return type->isBlockPointerType() || needsAdapter(type) ? fittingAdapter(call, argument)
                                                          : std::nullopt;
}

std::optional<Form> Callables::fittingAdapter(const Call& call, const Call::Argument& argument) {
  if (isLent(call, argument))
    return Form::ByCopy;
  const QualType type = argument.type.getNonReferenceType();
  if (isDeducedAsLvalue(model_.unit, call, argument) && !isInStandardFile(model_.unit, call))
    return adapterForReferee(call, type);
  if (!isDeducedByLibrary(model_.unit, call, argument))
    return std::nullopt;
  const Destinations ends = model_.paths.follow(call, argument, makesFunction);
  if (ends.areAll(isGivenToFunction) && mayBeNil(argument.value))
    return Form::OrEmpty;
  if (type->isBlockPointerType())
    return std::nullopt;
  return isInStandardFile(model_.unit, call) ? adapterForStandard(model_, call, argument, ends)
                                             : adapterForOtherLibrary(call, argument, ends);
}

std::optional<Form> Callables::adapterForOtherLibrary(const Call& call,
                                                      const Call::Argument& argument,
                                                      const Destinations& ends) {
  const QualType type = argument.type.getNonReferenceType();
  // It could not tell that an adapter is nil, or equals another. Its caller holds the arguments.
  if (isOnSignatureWrapper(call) && (!givesManagedResult(type) || mayBeNil(argument.value)))
    return std::nullopt;
  // It would look an adapter up under another type.
  const auto isOnlyIdentified = [](UsesOfType uses) { return uses.isIdentified && !uses.isCalled; };
  const bool isCalled = mayBeCalled(call, argument, ends) && !isOnlyIdentified(usesOf(call, type));
  if (!passesOriginal(argument))
    return isCalled ? std::optional(Form::ByCopy) : std::nullopt;
  const Destinations ownEnds = originals_.follow(call, argument, makesFunction);
  if (ownEnds.isReferredTo)
    return adapterForReferee(call, type);
  return isCalled ? adapterForOriginal(model_, argument, ownEnds) : std::nullopt;
}

std::optional<Form> Callables::adapterForReferee(const Call& call, QualType type) {
  // A call operator holds its own arguments.
  const QualType target = isStandard(type->getAsCXXRecordDecl(), {"reference_wrapper"})
                              ? standardArgumentsOf(type).front()
                              : type;
  return subjectOf(target) == AdaptCallable::Subject::Function && usesOf(call, type).isCalled
             ? std::optional(Form::Lasting)
             : std::nullopt;
}

UsesOfType Callables::usesOf(const Call& call, QualType type) {
  const auto [known, isNew] = uses_.try_emplace({call.callee, valueTypeOf(type)});
  if (isNew)
    known->second = findUsesOfType(model_.unit, call, type);
  return known->second;
}

bool Callables::tolerates(const Call& call, const Call::Argument& argument, Form form) {
  // The library may treat any other class in a way of its own.
  const QualType type = argument.value->getType();
  if (type->isRecordType() && callOperatorsOf(type->getAsCXXRecordDecl()).empty() &&
      !needsAdapter(type))
    return false;
  if (!needsAdapter(type) && storesToArgument(model_.unit, type->getAsCXXRecordDecl()))
    return false; // The adapter would hold the old value.
  if (const std::optional<Form> fitting = fittingAdapter(call, argument))
    return isInPlace(*fitting) == isInPlace(form) &&
           (*fitting == Form::Lasting) == (form == Form::Lasting);
  if (isInPlace(form) || form == Form::Lasting || type->isBlockPointerType())
    return false;
  if (!passesOriginal(argument))
    return true;
  if (!argument.parameter)
    return false;
  const Destinations ends = originals_.follow(call, argument, makesFunction);
  return !ends.isReferredTo && !ends.isCalled && !ends.isLookedInto &&
         llvm::all_of(ends.parameters, takesCopy);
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
