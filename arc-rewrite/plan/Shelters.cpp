#include "plan/Shelters.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "model/Names.h"
#include "model/Ownership.h"
#include "model/Syntax.h"
#include "plan/CallForms.h"
#include "plan/CallableTypes.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/TypeSwitch.h>

#include <set>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the operand is evaluated only after, or depending on, another.
bool waitsForSibling(const Expr* parent, const Expr* operand) {
  if (const auto* choice = dyn_cast<ConditionalOperator>(parent))
    return operand != choice->getCond();
  if (const auto* elvis = dyn_cast<BinaryConditionalOperator>(parent))
    return operand == elvis->getFalseExpr();
  const auto* binary = dyn_cast<BinaryOperator>(parent);
  return binary && (binary->isLogicalOp() || binary->isCommaOp()) && operand == binary->getRHS();
}

/// GCC 12 turns the outermost `?:`, `&&`, `||` or comma into statements, which keeps their operands
/// in order. This tells whether it goes on to do so within an operand.
bool isSplitWithin(const Expr* parent, const Expr* operand) {
  if (const auto* choice = dyn_cast<ConditionalOperator>(parent))
    return operand != choice->getCond();
  if (const auto* binary = dyn_cast<BinaryOperator>(parent))
    return binary->isCommaOp()
               ? isComma(operand->IgnoreParens())
               : operand == binary->getRHS() &&
                     (binary->isLogicalOp() ||
                      (binary->getOpcode() == BO_Assign && !isManagedPointer(binary->getType())));
  return isa<ParenExpr, FullExpr, ImplicitCastExpr>(parent) ||
         (isa<CastExpr>(parent) && parent->getType()->isVoidType()) || operandOf(parent, UO_LNot);
}

/// The same for a full expression, given the statement that it belongs to.
bool isSplitIn(const Stmt* statement, const Expr* whole) {
  if (const auto* branch = dyn_cast<IfStmt>(statement); branch && whole == branch->getCond())
    return !isa<ConditionalOperator>(whole->IgnoreParenImpCasts());
  return llvm::TypeSwitch<const Stmt*, bool>(statement)
      .Case<DoStmt, ForStmt, SwitchStmt, WhileStmt>(
          [&](const auto* each) { return whole != each->getCond(); })
      .Default(true);
}

/// The braces, parentheses or captures from which the expression makes an object, or null.
const Expr* membersMadeBy(const Expr* expression) {
  if (const auto* typed = dyn_cast<CXXFunctionalCastExpr>(expression))
    expression = typed->getSubExpr()->IgnoreImplicit();
  else if (const auto* made = dyn_cast<CXXNewExpr>(expression); made && made->hasInitializer())
    expression = made->getInitializer()->IgnoreImplicit();
  else if (const auto* built = dyn_cast<CXXTemporaryObjectExpr>(expression);
           built && built->isStdInitListInitialization())
    expression = cast<CXXStdInitializerListExpr>(built->getArg(0))->getSubExpr()->IgnoreImplicit();
  const auto* list = dyn_cast<InitListExpr>(expression);
  const bool hasMembers = list ? !list->isTransparent() && !list->getType()->isScalarType()
                               : isa<CXXParenListInitExpr, LambdaExpr>(expression);
  return hasMembers ? expression : nullptr;
}

/// Whether the output could hold it or adapt it, if a call were given it.
bool mayBeWrapped(const Stmt* part) {
  const auto* value = dyn_cast<Expr>(part);
  const auto matters = [](QualType type) {
    const QualType pointee = type->getPointeeType();
    return isManagedPointer(type) || isManagedClass(type) || type->isMemberFunctionPointerType() ||
           (!pointee.isNull() && (passesManagedPointers(pointee) || isManagedPointer(pointee))) ||
           llvm::any_of(callOperatorsOf(type->getAsCXXRecordDecl()), [](const FunctionDecl* call) {
             return passesManagedPointers(call->getType());
           });
  };
  return value && !value->getType().isNull() && !value->isImplicitCXXThis() &&
         anyElement(value->getType(), matters);
}

bool isStandardOwner(QualType type) {
  return type.isDestructedType() != QualType::DK_none && isStandard(type->getAsCXXRecordDecl());
}

/// Whether it could show that the user's own temporaries in the value end with its shelter.
bool needsOwnTemporaries(const Expr* value) {
  if (const Expr* members = membersMadeBy(value->IgnoreImplicit()); members && value->isPRValue())
    return llvm::any_of(members->children(), [](const Stmt* member) {
      return isa_and_nonnull<Expr>(member) && needsOwnTemporaries(cast<Expr>(member));
    });
  const QualType type = value->getType();
  const bool standsAlone = value->isPRValue() && (type->isVoidType() || type->isArithmeticType() ||
                                                  type->isEnumeralType() ||
                                                  isManagedPointer(type) || isStandardOwner(type));
  return anyPart(value, [&](const Stmt* part) {
    const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(part);
    return temporary &&
           (!standsAlone || (temporary->getType().isDestructedType() != QualType::DK_none &&
                             !isStandardOwner(temporary->getType())));
  });
}

class ShelterFinder {
public:
  explicit ShelterFinder(const Unit& unit) : unit_(unit) {}

  void search(const Expr* expression, bool waits, bool isSplit) {
    if ((waits && shelterOperand(expression)) || shelterObject(expression))
      return;
    if (const auto* comma = dyn_cast<BinaryOperator>(expression);
        comma && comma->isCommaOp() && isManagedPointer(comma->getType()) &&
        suspends(comma->getLHS()) && !suspends(comma->getRHS()))
      unit_.reporter.refuse(comma->getRHS()->getSourceRange(),
                            "GCC 12 would evaluate this before the coroutine suspends; await in a "
                            "statement of its own");
    if (const auto* made = dyn_cast<CXXNewExpr>(expression); made && copiesAwaitedSlots(made))
      unit_.reporter.refuse(made->getSourceRange(),
                            "GCC 12 would release these slots twice; await in a statement of its "
                            "own");
    if (const auto* suspension = dyn_cast<CoroutineSuspendExpr>(expression)) {
      search(suspension->getOperand(), /*waits=*/false, /*isSplit=*/false);
    } else if (!isa<LambdaExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(expression)) {
      for (const Stmt* child : expression->children())
        if (const auto* operand = dyn_cast_or_null<Expr>(child))
          searchOperand(expression, operand, isSplit);
    }
  }

  Shelters found;

private:
  void searchOperand(const Expr* parent, const Expr* operand, bool isSplit) {
    const bool waits = waitsForSibling(parent, operand);
    // A choice between pointers is judged as a whole, when its use is known.
    const auto isRead = [&] {
      return parent->isPRValue() && isManagedPointer(parent->getType()) && suspendsInBranch(parent);
    };
    if (waits && !isSplit && suspends(operand) && !isRead())
      found.exposed.push_back(operand);
    search(operand, waits, isSplit && isSplitWithin(parent, operand));
  }

  [[nodiscard]] bool copiesAwaitedSlots(const CXXNewExpr* made) const {
    const Expr* value = made->getInitializer();
    return suspends(value) && givesWholeObject(value) &&
           holdsCountedSlot(unit_, made->getAllocatedType(),
                            ownershipOf(unit_, made->getAllocatedTypeSourceInfo()->getTypeLoc()));
  }

  bool shelterOperand(const Expr* operand) {
    const auto isCounted = [&](const Stmt* part) {
      const auto* value = dyn_cast<Expr>(part);
      // A call may also hold the object whose field it is given.
      return value && (makesManagedTemporary(unit_, value) ||
                       (isa<CallExpr, CXXConstructExpr>(value) && anyPart(value, mayBeWrapped)));
    };
    if (!anyPart(operand, isCounted) || suspends(operand) ||
        isa<CXXThrowExpr>(operand->IgnoreParenImpCasts()))
      return false;
    // A block on the stack would end with the shelter.
    const bool isExposed =
        (operand->getType()->isBlockPointerType() && anyPart(operand, llvm::IsaPred<BlockExpr>)) ||
        needsOwnTemporaries(operand);
    (isExposed ? found.exposed : found.parts).push_back(operand);
    return !isExposed;
  }

  bool shelterObject(const Expr* expression) {
    if (const auto* block = dyn_cast<BlockExpr>(expression)) {
      if (block->getBlockDecl()->hasCaptures())
        found.parts.push_back(block);
      return true;
    }
    const Expr* members = membersMadeBy(expression);
    if (!members || !holdsCountedSlot(unit_, members->getType(), Ownership::Strong))
      return false;
    // Bare braces need their type's name.
    const CXXRecordDecl* record = members->getType()->getAsCXXRecordDecl();
    const bool hasType = !isa<InitListExpr, CXXParenListInitExpr>(expression) ||
                         (isa<InitListExpr>(expression) && record && record->getIdentifier() &&
                          !isa<ClassTemplateSpecializationDecl>(record));
    if (hasType && !suspends(expression) && !needsOwnTemporaries(expression))
      found.parts.push_back(expression);
    else
      unit_.reporter.refuse(expression->getSourceRange(),
                            "GCC 12 would release these slots twice in an expression that "
                            "suspends; make this in a statement that does not");
    return true;
  }

  const Unit& unit_;
};

/// Whether it would not show if the value were read first, and whatever the conditions are.
bool isTimeless(const Plan& plan, const Flow& flow) {
  const VarDecl* variable =
      isa<DeclRefExpr>(flow.expression) ? variableOf(flow.expression) : nullptr;
  return isa<CXXThisExpr, BlockExpr>(flow.expression) ||
         (variable && !plan.variables.mayChange(variable) &&
          ownershipOf(plan.model.unit, variable) == Ownership::Strong);
}

bool mayShowIfEarly(const Plan& plan, const Action& action) {
  const auto* transfer = std::get_if<Transfer>(&action);
  if (!transfer)
    return std::holds_alternative<HoldObject>(action) ||
           std::holds_alternative<SlotOrValue>(action) ||
           std::holds_alternative<PassSlot>(action) ||
           std::holds_alternative<AdaptCallable>(action) ||
           std::holds_alternative<LendElements>(action) || std::holds_alternative<MoveLate>(action);
  return (needsTemporary(transfer->source) ||
          llvm::is_contained(stepsOf(*transfer), Step::Adopt)) &&
         !llvm::all_of(transfer->flows, [&](const Flow* each) { return isTimeless(plan, *each); });
}

} // namespace

bool givesWholeObject(const Expr* value) {
  value = value->IgnoreImplicit();
  if (const auto* list = dyn_cast<InitListExpr>(value))
    return list->isTransparent();
  return isa<CXXTemporaryObjectExpr>(value) || !isa<CXXConstructExpr, CXXParenListInitExpr>(value);
}

Shelters findShelters(const Unit& unit, const Stmt* statement, const Expr* fullExpression) {
  ShelterFinder finder(unit);
  if (suspends(fullExpression))
    finder.search(fullExpression, /*waits=*/false, isSplitIn(statement, fullExpression));
  return std::move(finder.found);
}

bool suspendsInBranch(const Expr* expression) {
  const auto* choice = dyn_cast<ConditionalOperator>(expression);
  return choice && (suspends(choice->getTrueExpr()) || suspends(choice->getFalseExpr()));
}

void refuseExposedTemporaries(const Plan& plan) {
  if (plan.flows.exposed.empty())
    return;
  const Unit& unit = plan.model.unit;
  std::set<TokenRange> temporaries;
  for (const Operation& operation : plan.operations)
    if (mayShowIfEarly(plan, operation.action))
      temporaries.insert(operation.range);
  const auto hasTemporary = [&](const Stmt* part) {
    const std::optional<TokenRange> range = unit.tokens.rangeOf(part->getSourceRange());
    return range && temporaries.contains(*range);
  };
  for (const Expr* operand : plan.flows.exposed)
    if (anyPart(operand, hasTemporary))
      unit.reporter.refuse(operand->getSourceRange(),
                           "GCC 12 would evaluate the pointers here too early, or even if this is "
                           "skipped; await in a statement of its own");
}

void planShelters(const Plan& plan, PlanBuilder& builder) {
  for (const Expr* part : plan.flows.shelters) {
    const std::optional<TokenRange> range = builder.locate(part->getSourceRange());
    if (!range)
      continue;
    Shelter& shelter =
        builder.obtain(*range, Shelter{.givesTruth = true, .isBlock = isa<BlockExpr>(part)});
    shelter.givesReference |= part->isGLValue() && !part->refersToBitField();
    shelter.givesTruth &= part->isPRValue() && part->getType()->isBooleanType();
    if (isa<InitListExpr>(part)) {
      const std::string name = qualifiedNameOf(part->getType()->getAsCXXRecordDecl());
      if (const std::string earlier = std::exchange(shelter.typeName, name);
          !earlier.empty() && earlier != name)
        builder.refuseMixed(part->getSourceRange());
    }
    keepFunctionName(builder, part);
  }
}

} // namespace arc_rewrite
