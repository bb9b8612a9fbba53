#include "plan/LibraryArguments.h"

#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The constructor and the assignment that choose an alternative from their argument.
bool convertsToVariant(const FunctionDecl* function) {
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  return method && isStandard(method->getParent(), {"variant"}) && method->getNumParams() == 1 &&
         (isa<CXXConstructorDecl>(method) || method->getOverloadedOperator() == OO_Equal);
}

bool hasConvertingTemplate(const CXXRecordDecl* record) {
  return record && record->hasDefinition() && llvm::any_of(record->decls(), [](const Decl* member) {
           const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(member->getAsFunction());
           return constructor && isa<FunctionTemplateDecl>(member) && !constructor->isExplicit();
         });
}

/// Such an alternative would take the runtime's helper for a value.
bool isMadeFromAnything(QualType alternative) {
  const CXXRecordDecl* record = alternative->getAsCXXRecordDecl();
  return isStandard(record) ? isStandard(record, {"any", "variant"})
                            : hasConvertingTemplate(record);
}

/// Any owning type is reached by a user's conversion, as a class is, so none is better than
/// another.
bool mayTie(const ParmVarDecl* parameter) {
  const QualType given = parameter->getType().getNonReferenceType();
  const SmallVector<QualType> alternatives = standardArgumentsOf(
      cast<CXXMethodDecl>(parameter->getDeclContext())->getFunctionObjectParameterType());
  const auto isExact = [&](QualType each) {
    return ASTContext::hasSameUnqualifiedType(each, given);
  };
  const auto competes = [&](QualType each) {
    if (given->isNullPtrType())
      return isManagedPointer(each) || (each->isRecordType() && !each->isAggregateType());
    return isManagedPointer(each) && pointsToKindOf(given, each);
  };
  return llvm::any_of(alternatives, isManagedPointer) &&
         llvm::count_if(alternatives, competes) > 1 && llvm::none_of(alternatives, isExact) &&
         llvm::none_of(alternatives, isMadeFromAnything);
}

/// Whether the class could choose another constructor for a stand-in at this place.
bool mayDeduceFromArgument(const CXXRecordDecl* record, unsigned place) {
  return llvm::any_of(record->decls(), [&](const Decl* member) {
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(member))
      return place < constructor->getNumParams() &&
             hasConvertingTemplate(constructor->getParamDecl(place)
                                       ->getType()
                                       .getNonReferenceType()
                                       ->getAsCXXRecordDecl());
    return isa<ConstructorUsingShadowDecl>(member) ||
           isa_and_nonnull<CXXConstructorDecl>(member->getAsFunction());
  });
}

QualType writtenTypeOf(const ParmVarDecl* parameter) {
  return patternOf(parameter)->getType().getNonPackExpansionType();
}

/// Whether this is a `T`, or any reference to one, that its function deduces.
bool isDeduced(const ParmVarDecl* parameter) {
  const auto* function = dyn_cast<FunctionDecl>(patternOf(parameter)->getDeclContext());
  const auto* type = writtenTypeOf(parameter).getNonReferenceType()->getAs<TemplateTypeParmType>();
  return function && type && function->getDescribedFunctionTemplate() &&
         type->getDepth() == function->getDescribedTemplateParams()->getDepth();
}

bool isGivenToLibraryTemplate(const Unit& unit, const Call& call, const Call::Argument& argument) {
  return argument.parameter && call.callee && call.callee->getPrimaryTemplate() &&
         !unit.inDialect(call.callee->getLocation()) && !isa<CXXDefaultArgExpr>(argument.value);
}

} // namespace

bool takesAnyType(const ParmVarDecl* parameter) {
  const QualType written = writtenTypeOf(parameter);
  return isDeduced(parameter) &&
         (!written->isLValueReferenceType() || written->getPointeeType().isConstQualified());
}

bool isDeducedByLibrary(const Unit& unit, const Call& call, const Call::Argument& argument) {
  return isGivenToLibraryTemplate(unit, call, argument) && takesAnyType(argument.parameter);
}

bool isDeducedAsLvalue(const Unit& unit, const Call& call, const Call::Argument& argument) {
  return isGivenToLibraryTemplate(unit, call, argument) && isDeduced(argument.parameter) &&
         !takesAnyType(argument.parameter);
}

bool takesPlainPointer(const Model& model, const ParmVarDecl* parameter) {
  return !parameter->getType()->isReferenceType() &&
         model.conventions.parameter(parameter) == Passing::Unowned;
}

bool isOnlyHandedOn(const Model& model, const Call& call, const Call::Argument& argument) {
  if (!isDeducedByLibrary(model.unit, call, argument) ||
      !isManagedPointer(argument.value->getType()))
    return false;
  if (mayDeclineToMove(call.callee) && argument.value->IgnoreImplicit()->isXValue())
    return false;
  // A call operator is reached through an adapter, which takes either form.
  return model.paths.follow(call, argument).areAll([&](const ParmVarDecl* parameter) {
    return takesPlainPointer(model, parameter) &&
           cast<FunctionDecl>(parameter->getDeclContext())->getOverloadedOperator() != OO_Call;
  });
}

bool acceptsStandIn(const Model& model, const Call& call, const Call::Argument& argument) {
  if (!isOnlyHandedOn(model, call, argument) || !isForwarding(argument.parameter))
    return false;
  // An implicit conversion cannot follow the stand-in's own.
  const bool constructsDirectly =
      call.callee->getIdentifier() && call.callee->getName().starts_with("emplace");
  const Destinations destinations = model.paths.follow(call, argument);
  return !destinations.isInherited && destinations.areAll([&](const ParmVarDecl* parameter) {
    const auto* constructor = dyn_cast<CXXConstructorDecl>(parameter->getDeclContext());
    return constructor &&
           (constructsDirectly || constructor->isExplicit() ||
            constructor->getMinRequiredArguments() > 1 || parameter->getFunctionScopeIndex() > 0) &&
           !mayDeduceFromArgument(constructor->getParent(), parameter->getFunctionScopeIndex());
  });
}

bool picksAlternative(const Model& model, const Call& call, const Call::Argument& argument) {
  if (!isDeducedByLibrary(model.unit, call, argument))
    return false;
  const QualType type = argument.value->getType();
  return (type->isNullPtrType() || isManagedPointer(type)) &&
         model.paths.follow(call, argument, convertsToVariant).areAll([](const ParmVarDecl* each) {
           return convertsToVariant(cast<FunctionDecl>(each->getDeclContext())) && mayTie(each);
         }) &&
         !isOnlyHandedOn(model, call, argument);
}

} // namespace arc_rewrite
