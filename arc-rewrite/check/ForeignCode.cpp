// Scans each declaration once, and spreads each fault back to all that use it.
#include "check/ForeignCode.h"

#include "check/Expressions.h"
#include "check/FunctionPointers.h"
#include "model/Conventions.h"
#include "model/Keeping.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Syntax.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = ForeignFault::Kind;

/// These need not be instantiated, or have a field of the type, to own an object of it.
bool ownsItsArguments(const CXXRecordDecl* record) {
  return isStandard(record, {"array",
                             "vector",
                             "deque",
                             "list",
                             "forward_list",
                             "set",
                             "multiset",
                             "map",
                             "multimap",
                             "unordered_set",
                             "unordered_multiset",
                             "unordered_map",
                             "unordered_multimap",
                             "stack",
                             "queue",
                             "priority_queue",
                             "valarray",
                             "initializer_list",
                             "pair",
                             "tuple",
                             "optional",
                             "variant",
                             "expected",
                             "unique_ptr",
                             "shared_ptr",
                             "weak_ptr",
                             "future",
                             "shared_future",
                             "promise"});
}

/// Whether the type stores a managed pointer that is spelled with a `*`, and so stays plain. One
/// that is a template argument as a whole has become an owning type, and a foreign one is its
/// library's to count.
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

/// Whether the standard function keeps a copy of what it is given, beyond the call.
bool keepsCopies(const FunctionDecl* callee) {
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
  if (!method)
    return wrapsArguments(callee) || isStandard(callee, {"async"});
  return method->getOverloadedOperator() != OO_Call &&
         isStandard(method->getParent(), {"any", "function", "jthread", "move_only_function",
                                          "packaged_task", "thread"});
}

/// Whether a forwarded argument becomes a `void*`, as in `emplace_back` on a vector of them.
bool erasesArgument(const ImplicitCastExpr* cast) {
  const auto* source = dyn_cast<CallExpr>(cast->getSubExpr()->IgnoreImpCasts());
  return source && !cast->isPartOfExplicitCast() && cast->getType()->isVoidPointerType() &&
         !cast->getType()->getPointeeType().isConstQualified() &&
         isManagedPointer(source->getType()) && passesSlotOn(source->getDirectCallee());
}

/// The declaration that has the body or the members, if any does.
const Decl* definitionOf(const Decl* declaration) {
  const Decl* definition = nullptr;
  if (const auto* function = dyn_cast<FunctionDecl>(declaration))
    definition = function->getDefinition();
  else if (const auto* record = dyn_cast<CXXRecordDecl>(declaration))
    definition = record->getDefinition();
  return definition ? definition : declaration;
}

} // namespace

std::optional<ForeignFault> ForeignCode::faultIn(const Decl* declaration) {
  const Decl* asked = enter(declaration);
  while (!unscanned_.empty()) {
    scanning_ = unscanned_.back();
    unscanned_.pop_back();
    if (const auto* record = dyn_cast<CXXRecordDecl>(scanning_))
      scanClass(record);
    else if (const auto* function = dyn_cast<FunctionDecl>(scanning_))
      scanFunction(function);
    else
      scanStorage(cast<VarDecl>(scanning_));
  }
  return asked ? nodes_[asked].fault : std::nullopt;
}

/// Gives the declaration's key in the graph, or null if it does not belong there.
const Decl* ForeignCode::enter(const Decl* declaration) {
  const auto* variable = dyn_cast_or_null<VarDecl>(declaration);
  if (variable ? !variable->hasGlobalStorage()
               : !isa_and_nonnull<FunctionDecl, CXXRecordDecl>(declaration))
    return nullptr;
  declaration = definitionOf(declaration);
  if (nodes_.contains(declaration))
    return declaration;
  const FileRole role = unit_.files.roleOf(declaration->getLocation());
  if ((role != FileRole::Plain && role != FileRole::Standard) || declaration->isTemplated())
    return nullptr;
  nodes_.try_emplace(declaration);
  unscanned_.push_back(declaration);
  return declaration;
}

void ForeignCode::use(const Decl* declaration) {
  const Decl* used = enter(declaration);
  if (!used) {
    checkConvention(dyn_cast_or_null<FunctionDecl>(declaration));
    return;
  }
  Node& node = nodes_[used];
  if (const std::optional<ForeignFault> fault = node.fault)
    spread(scanning_, *fault);
  else
    node.users.push_back(scanning_);
}

void ForeignCode::use(QualType type) {
  use(type->getPointeeOrArrayElementType()->getAsCXXRecordDecl());
}

/// Code that counts by hand knows what it calls by name. A template does not know whose constructor
/// or operator it calls.
void ForeignCode::checkConvention(const FunctionDecl* callee) {
  const auto* caller = dyn_cast<FunctionDecl>(scanning_);
  if (!callee || !caller || !unit_.inDialect(callee->getLocation()) ||
      !(isStandard(caller) || (caller->isTemplateInstantiation() && !callee->getIdentifier())))
    return;
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(callee);
      constructor && constructor->isInheritingConstructor())
    callee = constructor->getInheritedConstructor().getConstructor();
  if (!ownershipPassedBy(conventions_, callee).empty())
    spread(scanning_, {Kind::Calls, caller->getLocation(), {}, callee});
}

void ForeignCode::blame(Kind kind, SourceLocation where, QualType type) {
  spread(scanning_, {kind, where, type});
}

void ForeignCode::spread(const Decl* faulty, const ForeignFault& fault) {
  SmallVector<const Decl*> pending{faulty};
  while (!pending.empty()) {
    Node& node = nodes_[pending.pop_back_val()];
    if (node.fault)
      continue;
    node.fault = fault;
    llvm::append_range(pending, node.users);
  }
}

bool ForeignCode::isPlain(const Decl* declaration) const {
  return unit_.files.roleOf(declaration->getLocation()) == FileRole::Plain;
}

void ForeignCode::scanClass(const CXXRecordDecl* record) {
  if (ownsItsArguments(record))
    if (const auto* owner = dyn_cast<ClassTemplateSpecializationDecl>(record))
      scanArguments(record, owner->getTemplateArgs().asArray());
  if (!record->hasDefinition() || record->isLambda())
    return;
  if (isNativeClass(record))
    blame(isPlain(record) ? Kind::Defines : Kind::HoldsByValue, record->getLocation(),
          unit_.context.getCanonicalTagType(record));
  for (const CXXBaseSpecifier& base : record->bases()) {
    if (isPlain(record) && storesPlainPointer(unit_.context, base.getType()))
      blame(Kind::Keeps, base.getBaseTypeLoc(), base.getType());
    use(base.getType());
  }
  for (const FieldDecl* field : record->fields())
    scanStorage(field);
  // Nothing need name these for them to run.
  for (const CXXMethodDecl* method : record->methods())
    if (method->isVirtual() || isa<CXXDestructorDecl>(method))
      use(method);
}

void ForeignCode::scanArguments(const CXXRecordDecl* record, ArrayRef<TemplateArgument> arguments) {
  for (const TemplateArgument& argument : arguments) {
    if (argument.getKind() == TemplateArgument::Pack)
      scanArguments(record, argument.getPackAsArray());
    if (argument.getKind() != TemplateArgument::Type)
      continue;
    const QualType element = unit_.context.getBaseElementType(argument.getAsType());
    if (isNativeClass(element))
      blame(Kind::HoldsByValue, record->getLocation(), element);
    use(element->getAsCXXRecordDecl());
  }
}

void ForeignCode::scanFunction(const FunctionDecl* function) {
  const QualType result = function->getReturnType();
  use(result->getAsCXXRecordDecl());
  if (isPlain(function) && ownsItsArguments(result->getAsCXXRecordDecl()) &&
      storesPlainPointer(unit_.context, result))
    blame(Kind::Keeps, function->getLocation(), result);
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(function)) {
    use(constructor->getParent());
    for (const CXXCtorInitializer* initialiser : constructor->inits())
      scanCode(initialiser->getInit());
  }
  scanCode(function->getBody());
}

void ForeignCode::scanStorage(const DeclaratorDecl* storage) {
  const QualType type = storage->getType();
  const QualType element = unit_.context.getBaseElementType(type);
  if (isNativeClass(element))
    blame(Kind::HoldsByValue, storage->getLocation(), element);
  if (isPlain(storage) && storesPlainPointer(unit_.context, type))
    blame(Kind::Keeps, storage->getLocation(), type);
  // An iterator or a view of the standard library's only points at what something else made.
  if (isPlain(storage))
    use(type);
  else
    use(element->getAsCXXRecordDecl());
  if (const auto* variable = dyn_cast<VarDecl>(storage))
    scanCode(variable->getAnyInitializer());
}

void ForeignCode::scanCode(const Stmt* code) {
  forEachEvaluated(code, [this](const Stmt* statement) { scanStatement(statement); });
}

/// A closure or a bound call that leaves the function keeps its plain pointers in its fields.
void ForeignCode::scanKept(const Stmt* statement) {
  const auto blameIfPlain = [&](const ValueDecl* variable, SourceLocation where) {
    if (variable && storesPlainPointer(unit_.context, variable->getType()))
      blame(Kind::Keeps, where, variable->getType());
  };
  const auto blameCaptures = [&](const Expr* value) {
    const CXXRecordDecl* closure = value ? value->getType()->getAsCXXRecordDecl() : nullptr;
    if (closure && closure->isLambda() && isPlain(closure))
      for (const LambdaCapture& capture : closure->captures())
        if (capture.getCaptureKind() == LCK_ByCopy)
          blameIfPlain(capture.getCapturedVar(), capture.getLocation());
  };
  if (const auto* result = dyn_cast<ReturnStmt>(statement))
    blameCaptures(result->getRetValue());
  const auto call = isa<Expr>(statement) ? Call::of(cast<Expr>(statement)) : std::nullopt;
  if (!call || !keepsCopies(call->callee))
    return;
  for (const Call::Argument& argument : call->arguments) {
    blameCaptures(argument.value);
    blameIfPlain(variableOf(argument.value->IgnoreImpCasts()), argument.value->getExprLoc());
  }
}

void ForeignCode::scanStatement(const Stmt* statement) {
  if (isPlain(scanning_))
    scanKept(statement);
  if (const auto* name = dyn_cast<DeclRefExpr>(statement)) {
    use(name->getDecl());
  } else if (const auto* member = dyn_cast<MemberExpr>(statement)) {
    const auto* destructor = dyn_cast<CXXDestructorDecl>(member->getMemberDecl());
    if (destructor && isNativeClass(destructor->getParent()))
      blame(Kind::Destroys, member->getExprLoc(), destructor->getFunctionObjectParameterType());
    use(member->getMemberDecl());
  } else if (const auto* construction = dyn_cast<CXXConstructExpr>(statement)) {
    if (construction->getConstructionKind() == CXXConstructionKind::Complete &&
        isNativeClass(construction->getType()))
      blame(Kind::HoldsByValue, construction->getLocation(), construction->getType());
    if (const Expr* owned = ownedThroughPlainBase(construction))
      blame(Kind::Destroys, construction->getLocation(), owned->getType()->getPointeeType());
    use(construction->getConstructor());
  } else if (const auto* inherited = dyn_cast<CXXInheritedCtorInitExpr>(statement)) {
    use(inherited->getConstructor());
  } else if (const auto* made = dyn_cast<CXXNewExpr>(statement)) {
    if (isNativeClass(made->getAllocatedType()))
      blame(isPlain(scanning_) ? Kind::Makes : Kind::HoldsByValue, made->getBeginLoc(),
            made->getAllocatedType());
  } else if (const auto* deletion = dyn_cast<CXXDeleteExpr>(statement)) {
    // Another library deletes its own objects, but a `std::unique_ptr` may not.
    if (isNativeClass(deletion->getDestroyedType()) ||
        (isManagedClass(deletion->getDestroyedType()) && isStandard(scanning_)))
      blame(Kind::Destroys, deletion->getBeginLoc(), deletion->getDestroyedType());
  } else if (const auto* cast = dyn_cast<ImplicitCastExpr>(statement);
             cast && erasesArgument(cast)) {
    blame(Kind::Erases, cast->getBeginLoc(), cast->getSubExpr()->getType());
  } else if (const auto* list = dyn_cast<InitListExpr>(statement)) {
    use(list->getType()->getAsCXXRecordDecl());
  }
}

} // namespace arc_rewrite
