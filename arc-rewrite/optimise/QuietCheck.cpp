#include "optimise/QuietCheck.h"

#include "model/Managed.h"
#include "optimise/KnownLibrary.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The operand that the expression only converts or passes on, or null.
const Expr* passedValue(const Expr* expression) {
  // A cast to an rvalue reference moves, as `std::move` does.
  if (isa<ExplicitCastExpr>(expression) && expression->isXValue())
    return nullptr;
  if (const auto* cast = dyn_cast<CastExpr>(expression))
    return isManagedPointer(cast->getType()) == isManagedPointer(cast->getSubExpr()->getType()) &&
                   llvm::is_contained({CK_NoOp, CK_DerivedToBase, CK_UncheckedDerivedToBase,
                                       CK_BaseToDerived, CK_ConstructorConversion},
                                      cast->getCastKind())
               ? cast->getSubExpr()
               : nullptr;
  return isa<ParenExpr, FullExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr>(expression)
             ? cast<Expr>(*expression->child_begin())
             : nullptr;
}

/// Its captures are copies of what variables hold, so releasing them ends nothing.
bool isSimpleClosure(const CXXRecordDecl* record) {
  return record && record->isLambda() &&
         llvm::all_of(record->fields(), [](const FieldDecl* capture) {
           const QualType type = capture->getType();
           return type->isReferenceType() || type->isScalarType();
         });
}

bool doesNothingItself(const Expr* expression) {
  return isa<IntegerLiteral, FloatingLiteral, CharacterLiteral, StringLiteral, CXXBoolLiteralExpr,
             CXXNullPtrLiteralExpr, GNUNullExpr, PredefinedExpr, SourceLocExpr, CXXThisExpr,
             DeclRefExpr, MemberExpr, ArraySubscriptExpr, UnaryOperator, BinaryOperator, CastExpr,
             ConditionalOperator, InitListExpr, ImplicitValueInitExpr, CXXScalarValueInitExpr,
             SubstNonTypeTemplateParmExpr, SizeOfPackExpr, TypeTraitExpr, CXXStdInitializerListExpr,
             CXXRewrittenBinaryOperator>(expression);
}

} // namespace

bool isOrdinaryStrong(const Unit& unit, const ValueDecl* slot) {
  const std::optional<Property> property = propertyOf(unit, slot);
  const bool isRewritten =
      unit.inDialect(slot->getLocation()) || comesFromTemplateArgument(slot->getType());
  return isRewritten && ownershipOf(unit, slot) == Ownership::Strong &&
         (!property || (!property->atomic && !property->copies));
}

const CXXCtorInitializer* fieldInitialiserFrom(const FunctionDecl* function, unsigned parameter) {
  const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
  if (!constructor || parameter >= constructor->getNumParams())
    return nullptr;
  const auto* const found =
      llvm::find_if(constructor->inits(), [&](const CXXCtorInitializer* each) {
        const FieldDecl* field = each->getMember();
        const Expr* value = each->getInit()->IgnoreImplicit();
        if (const auto* list = dyn_cast<InitListExpr>(value); list && list->getNumInits() == 1)
          value = list->getInit(0);
        return field && isManagedPointer(field->getType()) &&
               variableOf(value->IgnoreParenImpCasts()) == constructor->getParamDecl(parameter);
      });
  return found == constructor->init_end() ? nullptr : *found;
}

bool isCopyOfClosure(const FunctionDecl* function) {
  return isa<CXXConstructorDecl, CXXDestructorDecl>(function) &&
         isSimpleClosure(cast<CXXMethodDecl>(function)->getParent());
}

bool QuietCheck::isQuiet(const Stmt* statement) {
  if (!statement)
    return true;
  if (const auto known = known_.find(statement); known != known_.end())
    return known->second;
  const auto* expression = dyn_cast<Expr>(statement);
  const bool quiet = expression ? isQuietIfKept(expression) && dropsQuietly(expression)
                                : checkStatement(statement);
  return known_[statement] = quiet;
}

bool QuietCheck::isQuietIfKept(const Expr* expression) {
  if (const auto* choice = dyn_cast<ConditionalOperator>(expression))
    return isQuiet(choice->getCond()) && isQuietIfKept(choice->getTrueExpr()) &&
           isQuietIfKept(choice->getFalseExpr());
  const Expr* operand = passedValue(expression);
  return operand ? isQuietIfKept(operand)
                 : isQuietToName(expression) && checkExpression(expression);
}

bool QuietCheck::dropsQuietly(const Expr* value) {
  if (const auto* choice = dyn_cast<ConditionalOperator>(value))
    return dropsQuietly(choice->getTrueExpr()) && dropsQuietly(choice->getFalseExpr());
  if (const Expr* operand = passedValue(value))
    return dropsQuietly(operand);
  if (!value->isPRValue())
    return true;
  if (!isManagedPointer(value->getType()))
    return destroysQuietly(value->getType());
  if (!isa<CallExpr>(value))
    return !isa<CXXNewExpr>(value);
  const FunctionDecl* callee = definitionCalledBy(value);
  return callee && effects_.of(callee).returnsHeld;
}

bool QuietCheck::destroysQuietly(QualType type) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (isSimpleClosure(record))
    return true;
  if (mayHoldCountedSlot(unit_, type))
    return false;
  if (!record || !record->hasDefinition() || record->hasTrivialDestructor())
    return true;
  return record->getDestructor() && effects_.of(record->getDestructor()).isQuiet;
}

bool QuietCheck::checkParts(const Stmt* statement) {
  return llvm::all_of(statement->children(), [&](const Stmt* part) { return isQuiet(part); });
}

bool QuietCheck::checkStatement(const Stmt* statement) {
  if (const auto* declarations = dyn_cast<DeclStmt>(statement))
    return llvm::all_of(declarations->decls(),
                        [&](const Decl* each) { return checkDeclaration(each); });
  if (const auto* exit = dyn_cast<ReturnStmt>(statement))
    return !exit->getRetValue() || isQuietIfKept(exit->getRetValue());
  // A pool around quiet code has nothing in it that a slot does not hold too.
  return isa<CompoundStmt, IfStmt, SwitchStmt, SwitchCase, ForStmt, CXXForRangeStmt, WhileStmt,
             DoStmt, BreakStmt, ContinueStmt, NullStmt, AttributedStmt>(statement) &&
         checkParts(statement);
}

bool QuietCheck::checkDeclaration(const Decl* declared) {
  if (const auto* alias = dyn_cast<TypedefNameDecl>(declared))
    return !alias->getUnderlyingType()->isVariablyModifiedType();
  const auto* variable = dyn_cast<VarDecl>(declared);
  if (!variable || variable->isConstexpr())
    return true;
  // Any other static runs its initialiser under a lock.
  if (!variable->hasLocalStorage())
    return variable->hasConstantInitialization();
  if (variable->hasAttr<CleanupAttr>() || variable->getType()->isVariablyModifiedType() ||
      !isQuiet(variable->getInit()))
    return false;
  if (const auto* decomposition = dyn_cast<DecompositionDecl>(variable))
    for (const BindingDecl* binding : decomposition->flat_bindings())
      if (binding->getHoldingVar() && !checkDeclaration(binding->getHoldingVar()))
        return false;
  return lending_.borrowed.contains(variable) || destroysQuietly(variable->getType());
}

/// Rules out slots that do more than hold when they are used, and those that are moved from.
bool QuietCheck::isQuietToName(const Expr* expression) const {
  const Decl* named = expression->getReferencedDeclOfCallee();
  const auto* binding = dyn_cast_or_null<BindingDecl>(named);
  const auto* variable = dyn_cast_or_null<VarDecl>(binding ? binding->getDecomposedDecl() : named);
  // Its initialiser runs on a thread's first use.
  if (variable && variable->getTLSKind() == VarDecl::TLS_Dynamic)
    return false;
  const QualType type = expression->getType();
  if (type->isAtomicType() || type->isBlockPointerType())
    return false;
  if (!isManagedPointer(type) || expression->isPRValue())
    return true;
  if (const auto* member = dyn_cast<MemberExpr>(expression);
      member && propertyOf(unit_, member->getMemberDecl()))
    return isOrdinaryStrong(unit_, member->getMemberDecl());
  return expression->isLValue() && ownershipOf(unit_, expression) != Ownership::Weak;
}

bool QuietCheck::checkExpression(const Expr* expression) {
  if (isa<CallExpr, CXXConstructExpr>(expression))
    return checkCall(expression);
  if (const auto* made = dyn_cast<CXXNewExpr>(expression))
    return checkNew(made);
  if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(expression))
    return isQuiet(argument->getExpr());
  if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(expression))
    return isQuiet(initialiser->getExpr());
  if (const auto* lambda = dyn_cast<LambdaExpr>(expression))
    return llvm::all_of(lambda->capture_inits(), [&](const Expr* each) { return isQuiet(each); });
  if (const auto* store = dyn_cast<BinaryOperator>(expression);
      store && store->isAssignmentOp() && isManagedPointer(store->getType()))
    return checkAssignment(store);
  // These may store weakly, or count, in ways that their parts do not show.
  if (const auto* list = dyn_cast<InitListExpr>(expression);
      list && !list->isTransparent() && !isManagedPointer(list->getType()) &&
      (mayHoldCountedSlot(unit_, list->getType()) || !isQuiet(list->getArrayFiller())))
    return false;
  if (const auto* cast = dyn_cast<CastExpr>(expression);
      cast && (findBridge(unit_.tokens, cast) || cast->getType()->isVariablyModifiedType() ||
               (cast->getCastKind() == CK_Dynamic && cast->isGLValue())))
    return false;
  if (const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(expression))
    return !size->getTypeOfArgument()->isVariablyModifiedType();
  return isa<CXXNoexceptExpr>(expression) ||
         (doesNothingItself(expression) && checkParts(expression));
}

bool QuietCheck::checkAssignment(const BinaryOperator* assignment) {
  return isa<DeclRefExpr>(assignment->getLHS()->IgnoreParens()) &&
         lending_.borrowed.contains(variableOf(assignment)) &&
         !lending_.countedStores.contains(assignment) && isQuiet(assignment->getRHS());
}

bool QuietCheck::checkNew(const CXXNewExpr* made) {
  return isManagedPointer(made->getType()) && made->getNumPlacementArgs() == 0 &&
         effects_.of(made->getOperatorNew()).isQuiet && made->getInitializer() &&
         isQuietIfKept(made->getInitializer());
}

bool QuietCheck::checkCall(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  const FunctionDecl* callee = definitionCalledBy(expression);
  // Of the library's functions, Effects knows some that have no body, and none that is virtual.
  if (!callee && call && call->callee && isLibrary(unit_, call->callee))
    callee = call->callee;
  const auto* construction = dyn_cast<CXXConstructExpr>(expression);
  // An inherited constructor also initialises the members of the class that inherits it.
  if (!callee || (construction && construction->getConstructor()->isInheritingConstructor()))
    return false;
  const bool copiesClosure = construction && construction->getConstructor()->isCopyConstructor() &&
                             isCopyOfClosure(callee);
  if (!copiesClosure && !effects_.of(callee).isQuiet)
    return false;
  if (!construction && !isQuiet(cast<CallExpr>(expression)->getCallee()))
    return false;
  return isQuiet(call->receiver) &&
         llvm::all_of(llvm::enumerate(call->arguments), [&](const auto& argument) {
           const bool isKept =
               appendsItsArgument(callee) || fieldInitialiserFrom(callee, argument.index());
           const Expr* value = argument.value().value;
           // A weak parameter stores weakly, and an out-parameter is written back.
           const ParmVarDecl* parameter = argument.value().parameter;
           return (!parameter || ownershipOf(unit_, parameter) == Ownership::Strong) &&
                  (isKept ? isQuietIfKept(value) : isQuiet(value));
         });
}

} // namespace arc_rewrite
