#include "model/Conventions.h"

#include "model/CountedTypes.h"
#include "model/DialectVisitor.h"
#include "model/ForeignRoles.h"
#include "model/Managed.h"
#include "model/OverloadSets.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/CharInfo.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isInFamily(const FunctionDecl* function, StringRef family) {
  if (!isa<CXXMethodDecl>(function) || !function->getIdentifier() ||
      !isManagedPointer(function->getReturnType()))
    return false;
  StringRef name = function->getName().ltrim('_');
  return name.consume_front(family) && (name.empty() || !isLowercase(name.front()));
}

/// A structured binding calls `get<0>` where no claim can be written.
bool mayInitialiseBinding(const FunctionDecl* pattern) {
  const TemplateParameterList* parameters = pattern->getDescribedTemplateParams();
  return parameters && parameters->size() > 0 &&
         isa<NonTypeTemplateParmDecl>(parameters->getParam(0)) && pattern->getIdentifier() &&
         pattern->getName() == "get";
}

/// Finds the lambdas and members of templates whose signatures something else must match.
class PlainSignatureFinder : public DialectVisitor {
public:
  PlainSignatureFinder(const Unit& unit, llvm::DenseSet<SourceLocation>& found)
      : DialectVisitor(unit), found_(found) {}

  /// Any other file that sees such a lambda could convert it, and all must agree.
  bool VisitDeclaratorDecl(DeclaratorDecl* declared) override {
    const auto* function = dyn_cast<FunctionDecl>(declared);
    const CXXRecordDecl* closure =
        (function ? function->getReturnType() : declared->getType())->getAsCXXRecordDecl();
    if (closure && closure->isCapturelessLambda() && !closure->isGenericLambda() &&
        declared->isExternallyVisible() &&
        declared->getDeclContext()->getRedeclContext()->isLookupContext() && !inInstantiation() &&
        !unit().sources.isInMainFile(closure->getLocation()))
      found_.insert(closure->getLocation());
    return true;
  }

  /// Only an instantiation knows that it overrides a member of a dependent base.
  bool VisitCXXMethodDecl(CXXMethodDecl* method) override {
    if (inInstantiation() && method->isVirtual())
      found_.insert(patternOf(method)->getFirstDecl()->getLocation());
    return true;
  }

  /// The conversion may be anywhere, as in the constructor of a `std::pair`.
  bool VisitLambdaExpr(LambdaExpr* lambda) override {
    const auto isUsed = [](const FunctionDecl* conversion) { return conversion->isUsed(); };
    for (const NamedDecl* conversion : lambda->getLambdaClass()->getVisibleConversionFunctions()) {
      const auto* generic = dyn_cast<FunctionTemplateDecl>(conversion);
      if (generic ? llvm::any_of(generic->specializations(), isUsed) : conversion->isUsed())
        found_.insert(lambda->getLambdaClass()->getLocation());
    }
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (isa<InitListExpr, CXXParenListInitExpr, CXXConstructExpr>(expression) &&
        !expression->getType().isNull())
      for (const auto* lambda : lambdasRankedByPointer(expression->getType()->getAsCXXRecordDecl()))
        found_.insert(lambda->getLocation());
    return true;
  }

private:
  llvm::DenseSet<SourceLocation>& found_;
};

const FunctionProtoType* calleeSignature(const CallExpr* call) {
  QualType type = call->getCallee()->getType();
  if (type->isSpecificPlaceholderType(BuiltinType::BoundMember))
    type = Expr::findBoundMemberType(call->getCallee());
  if (!type.isNull() && !type->isFunctionType())
    type = type->getPointeeType();
  return type.isNull() ? nullptr : type->getAs<FunctionProtoType>();
}

void lineUp(Call& call, ArrayRef<const Expr*> values, const FunctionProtoType* signature) {
  for (const auto [index, value] : llvm::enumerate(values)) {
    Call::Argument argument{value, nullptr, {}};
    if (call.callee && index < call.callee->getNumParams()) {
      argument.parameter = call.callee->getParamDecl(index);
      argument.type = argument.parameter->getType();
    } else if (signature && index < signature->getNumParams()) {
      argument.type = signature->getParamType(index);
    }
    call.arguments.push_back(argument);
  }
}

} // namespace

const FunctionDecl* patternOf(const FunctionDecl* function) {
  while (true) {
    if (const FunctionTemplateDecl* primary = function->getPrimaryTemplate()) {
      function = primary->getTemplatedDecl();
    } else if (const FunctionDecl* member = function->getInstantiatedFromMemberFunction()) {
      function = member;
    } else if (const FunctionTemplateDecl* described = function->getDescribedFunctionTemplate();
               described && described->getInstantiatedFromMemberTemplate() &&
               !described->getMostRecentDecl()->isMemberSpecialization()) {
      function = described->getInstantiatedFromMemberTemplate()->getTemplatedDecl();
    } else {
      return function;
    }
  }
}

const ParmVarDecl* patternOf(const ParmVarDecl* parameter) {
  const auto* function = dyn_cast<FunctionDecl>(parameter->getDeclContext());
  const unsigned index = parameter->getFunctionScopeIndex();
  if (!function || index >= function->getNumParams() || function->getParamDecl(index) != parameter)
    return parameter;
  const ArrayRef<ParmVarDecl*> written = patternOf(function)->parameters();
  const auto* pack =
      llvm::find_if(written, [](const auto* each) { return each->isParameterPack(); });
  if (index < pack - written.begin())
    return written[index];
  if (pack == written.end())
    return parameter;
  const unsigned fromEnd = function->getNumParams() - index;
  return fromEnd < written.end() - pack ? *(written.end() - fromEnd) : *pack;
}

QualType resultOf(const FunctionDecl* function) {
  const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
  return constructor ? constructor->getFunctionObjectParameterType() : function->getReturnType();
}

bool isInOwningFamily(const FunctionDecl* function) {
  return llvm::any_of(ArrayRef<StringRef>{"alloc", "new", "copy", "mutableCopy", "init"},
                      [&](StringRef family) { return isInFamily(function, family); });
}

const ParmVarDecl* inDefinition(const ParmVarDecl* parameter) {
  const auto* function = dyn_cast<FunctionDecl>(parameter->getDeclContext());
  const FunctionDecl* definition = function ? function->getDefinition() : nullptr;
  return definition ? definition->getParamDecl(parameter->getFunctionScopeIndex()) : nullptr;
}

bool isForwarding(const ParmVarDecl* parameter) {
  return parameter &&
         patternOf(parameter)->getType().getNonPackExpansionType()->isRValueReferenceType();
}

bool returnsOwned(const FunctionDecl* function) {
  if (hasAnnotation(function, Annotation::ReturnsNotRetained))
    return false;
  if (hasAnnotation(function, Annotation::ReturnsRetained))
    return isManagedPointer(function->getReturnType());
  if (const auto convention = conventionOn(function);
      convention && isForeignPointer(function->getReturnType()))
    return convention->givesReference();
  return isInOwningFamily(function);
}

bool consumesThis(const FunctionDecl* function) {
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(function);
  if (!method || !method->isImplicitObjectMemberFunction())
    return false;
  if (const auto convention = conventionOn(method);
      convention && !isNativeClass(method->getParent()))
    return convention->roleAt(ForeignConvention::receiver) == Role::Consumes;
  return isInFamily(method, "init") && isManagedClass(method->getParent());
}

Role roleOf(const ParmVarDecl* parameter) {
  const auto* function = dyn_cast<FunctionDecl>(parameter->getDeclContext());
  const std::optional<ForeignConvention> convention = conventionOn(function);
  return convention && llvm::is_contained(function->parameters(), parameter)
             ? roleFor(convention->roleAt(parameter->getFunctionScopeIndex() + 1),
                       parameter->getType())
             : Role::Unstated;
}

bool isConsumed(const ParmVarDecl* parameter) {
  if (!parameter || !isManagedPointer(parameter->getType()))
    return false;
  if (roleOf(parameter) == Role::Consumes)
    return true;
  const auto* function = dyn_cast<FunctionDecl>(parameter->getDeclContext());
  const unsigned index = parameter->getFunctionScopeIndex();
  return function && index < function->getNumParams() &&
         llvm::any_of(
             function->redecls(),
             [&](const FunctionDecl* each) {
               return hasAnnotation(each->getParamDecl(index), Annotation::Consumed);
             });
}

Conventions::Conventions(const Unit& unit) { PlainSignatureFinder(unit, plainSignatures_).run(); }

Passing Conventions::byType(const FunctionDecl* pattern, QualType type) const {
  const auto* method = dyn_cast<CXXMethodDecl>(pattern);
  if (isLambdaCallOperator(pattern))
    return plainSignatures_.contains(method->getParent()->getLocation()) ? Passing::Unowned
                                                                         : Passing::Held;
  // A guide is given the arguments of any constructor, or the elements of an aggregate.
  if (isa<CXXDeductionGuideDecl>(pattern))
    return Passing::Held;
  // An override in a class that is no template has plain pointers, and must still match.
  if (method && (method->isVirtual() || method->hasAttr<OverrideAttr>() ||
                 plainSignatures_.contains(method->getFirstDecl()->getLocation())))
    return Passing::Unowned;
  type = type.getNonPackExpansionType();
  const bool isOpen =
      type->isDependentType() || (type->getContainedAutoType() && pattern->isTemplated());
  return isOpen && !type->isPointerType() && !type->isBlockPointerType() ? Passing::Held
                                                                         : Passing::Unowned;
}

Passing Conventions::result(const Decl* function) const {
  if (isa_and_nonnull<BlockDecl>(function))
    return Passing::Held;
  const auto* named = dyn_cast_or_null<FunctionDecl>(function);
  if (!named)
    return Passing::Unowned;
  const FunctionDecl* pattern = patternOf(named);
  if (mayInitialiseBinding(pattern))
    return Passing::Held;
  const Passing passing = byType(pattern, pattern->getDeclaredReturnType());
  return passing == Passing::Unowned && returnsOwned(named) ? Passing::Owned : passing;
}

bool Conventions::givesOwned(const Expr* expression) const {
  const auto* call = dyn_cast<CallExpr>(expression);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  if (callee && isManagedPointer(call->getType()))
    return result(callee) == Passing::Owned;
  if (const auto convention = conventionOf(expression))
    return convention->givesReference();
  return call ? isReturnedOwned(call->getType()) &&
                    !call->getCallee()->getType()->isBlockPointerType()
              : isa<CXXNewExpr>(expression) && isManagedPointer(expression->getType());
}

Passing Conventions::parameter(const ParmVarDecl* parameter) const {
  if (!parameter)
    return Passing::Unowned;
  const ParmVarDecl* pattern = patternOf(parameter);
  const auto* function = dyn_cast<FunctionDecl>(pattern->getDeclContext());
  // Holding a block in a slot would copy it to the heap, which passing it must not.
  const bool mayBeHeld = function && !pattern->getType()->isBlockPointerType() &&
                         llvm::is_contained(function->parameters(), pattern);
  if (mayBeHeld && byType(function, pattern->getType()) == Passing::Held)
    return Passing::Held;
  return isConsumed(parameter) ? Passing::Owned : Passing::Unowned;
}

const Expr* Call::Argument::object() const {
  return role == Role::Unstated ? value : beforeErasure(value);
}

bool Call::Argument::isConsumed() const {
  return role == Role::Consumes || arc_rewrite::isConsumed(parameter);
}

std::optional<Call> Call::of(const Expr* expression) {
  if (expression->isTypeDependent())
    return std::nullopt;
  Call call;
  if (const auto* construction = dyn_cast<CXXConstructExpr>(expression)) {
    const CXXConstructorDecl* constructor = construction->getConstructor();
    const InheritedConstructor inherited = constructor->getInheritedConstructor();
    call.callee = inherited ? inherited.getConstructor() : constructor;
    lineUp(call, {construction->getArgs(), construction->getNumArgs()}, nullptr);
    assignRoles(call, expression);
    return call;
  }
  const auto* written = dyn_cast<CallExpr>(expression);
  if (!written)
    return std::nullopt;
  call.callee = written->getDirectCallee();
  ArrayRef<const Expr*> values(written->getArgs(), written->getNumArgs());
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(call.callee);
  if (const auto* member = dyn_cast<CXXMemberCallExpr>(written))
    call.receiver = member->getImplicitObjectArgument();
  else if (isa<CXXOperatorCallExpr>(written) && method && !method->isExplicitObjectMemberFunction())
    call.receiver = values.consume_front();
  lineUp(call, values, calleeSignature(written));
  assignRoles(call, expression);
  return call;
}

} // namespace arc_rewrite
