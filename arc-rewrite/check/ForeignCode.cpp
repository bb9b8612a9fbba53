// Scans each declaration once, and spreads each fault back to all that use it.
#include "check/ForeignCode.h"

#include "check/Expressions.h"
#include "check/FunctionPointers.h"
#include "check/PlainPointers.h"
#include "model/Conventions.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = ForeignFault::Kind;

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
  // A result matters only to the user's own code, which would take its pointers for slots.
  const auto* function = dyn_cast_or_null<FunctionDecl>(asked);
  if (function && isPlain(function) && returnsPlainPointers(function))
    return ForeignFault{Kind::Keeps, function->getLocation(), function->getReturnType()};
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
      (!isStandard(caller) && (!caller->isTemplateInstantiation() || callee->getIdentifier())))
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
  use(function->getReturnType()->getAsCXXRecordDecl());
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

void ForeignCode::scanConstruction(const CXXConstructExpr* construction) {
  if (construction->getConstructionKind() == CXXConstructionKind::Complete &&
      isNativeClass(construction->getType()))
    blame(Kind::HoldsByValue, construction->getLocation(), construction->getType());
  if (const Expr* owned = ownedThroughPlainBase(construction))
    blame(Kind::Destroys, construction->getLocation(), owned->getType()->getPointeeType());
  use(construction->getConstructor());
}

void ForeignCode::scanStatement(const Stmt* statement) {
  if (const auto* function = dyn_cast<FunctionDecl>(scanning_); function && isPlain(function))
    if (const ValueDecl* kept = plainPointerKeptBy(unit_, statement, function))
      blame(Kind::Keeps, statement->getBeginLoc(), kept->getType());
  if (const auto* name = dyn_cast<DeclRefExpr>(statement)) {
    use(name->getDecl());
  } else if (const auto* member = dyn_cast<MemberExpr>(statement)) {
    const auto* destructor = dyn_cast<CXXDestructorDecl>(member->getMemberDecl());
    if (destructor && isNativeClass(destructor->getParent()))
      blame(Kind::Destroys, member->getExprLoc(), destructor->getFunctionObjectParameterType());
    use(member->getMemberDecl());
  } else if (const auto* construction = dyn_cast<CXXConstructExpr>(statement)) {
    scanConstruction(construction);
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
