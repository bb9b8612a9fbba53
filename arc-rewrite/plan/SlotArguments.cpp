#include "plan/SlotArguments.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"
#include "plan/CallForms.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the parameter is a `const T&`, and no other one ties T to the slots of a container.
bool deducesFromValuesAlone(const Call& call, const Call::Argument& argument) {
  const auto isValue = [](const ParmVarDecl* parameter) {
    const QualType type = parameter->getType().getNonPackExpansionType();
    return type.getNonReferenceType()->isTemplateTypeParmType() &&
           (!type->isReferenceType() || type->getPointeeType().isConstQualified());
  };
  return (call.callee->getPrimaryTemplate() || isa<CXXConstructorDecl>(call.callee)) &&
         isValue(patternOf(argument.parameter)) &&
         llvm::all_of(patternOf(call.callee)->parameters(), [&](const ParmVarDecl* each) {
           return !each->getType()->isDependentType() || isValue(each);
         });
}

bool anyTypeArgument(ArrayRef<TemplateArgument> arguments,
                     llvm::function_ref<bool(QualType)> matches) {
  return llvm::any_of(arguments, [&](const TemplateArgument& each) {
    return each.getKind() == TemplateArgument::Pack
               ? anyTypeArgument(each.pack_elements(), matches)
               : each.getKind() == TemplateArgument::Type && matches(each.getAsType());
  });
}

/// How other types mention the type of one slot.
class SlotType {
public:
  explicit SlotType(QualType type) : type_(type.getCanonicalType()) { type_.removeLocalConst(); }

  [[nodiscard]] bool is(QualType other) const { return SlotType(other).type_ == type_; }

  /// As in `std::pair<Slot, int>`, at any depth.
  [[nodiscard]] bool isHeldIn(QualType other) const {
    const auto* record = specialisationOf(other);
    if (!record || isStandard(record, {"reference_wrapper"}))
      return false;
    return visited_.insert(record).second &&
           anyTypeArgument(record->getTemplateArgs().asArray(),
                           [&](QualType each) { return is(each) || isHeldIn(each); });
  }

  /// As in `Slot&` and `std::tuple<Slot&, int&>`.
  [[nodiscard]] bool isReferredToBy(QualType other) const {
    const auto refers = [&](QualType each) {
      return (each->isReferenceType() || each->isPointerType()) && is(each->getPointeeType());
    };
    const auto* record = specialisationOf(other);
    if (!record)
      return refers(other);
    const bool wraps = isStandard(record, {"reference_wrapper"});
    return anyTypeArgument(record->getTemplateArgs().asArray(),
                           [&](QualType each) { return wraps ? is(each) : refers(each); });
  }

private:
  static const ClassTemplateSpecializationDecl* specialisationOf(QualType type) {
    return dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  }

  QualType type_;
  mutable llvm::SmallPtrSet<const Decl*, 4> visited_;
};

bool holds(QualType holder, QualType slot) { return SlotType(slot).isHeldIn(holder); }

/// What a function, and those that it passes the reference on to, do with a parameter's slot.
struct SlotUses {
  /// It is stored to, or bound to something that a copy would not do for.
  bool needsSlot = false;
  /// The user's own template takes it by reference.
  bool reachesUser = false;
  /// It is copied to a slot of its own type, which was presumably deduced from it.
  bool isCopied = false;
};

class SlotFollower : public DynamicRecursiveASTVisitor {
public:
  SlotFollower(const Unit& unit, QualType slot) : unit_(unit), slot_(slot) {
    ShouldVisitImplicitCode = true;
  }

  SlotUses follow(const Call& call, const Call::Argument& argument) {
    noteArgument(call, argument);
    for (std::size_t next = 0; next < parameters_.size();) {
      parameter_ = parameters_[next++];
      // The visitor takes a mutable node, and changes nothing.
      TraverseDecl(const_cast<Decl*>(cast<Decl>(parameter_->getDeclContext())));
    }
    return uses_;
  }

private:
  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    if (!call || passesSlotOn(call->callee))
      return true;
    uses_.needsSlot |= namesSlot(skippableReceiver(unit_, expression));
    for (const Call::Argument& argument : call->arguments)
      if (const DeclRefExpr* use = useIn(argument.value)) {
        understood_.insert(use);
        noteArgument(*call, argument);
      }
    return true;
  }

  bool VisitImplicitCastExpr(ImplicitCastExpr* cast) override {
    if (const DeclRefExpr* use = cast->getCastKind() == CK_LValueToRValue ? useIn(cast) : nullptr)
      understood_.insert(use);
    return true;
  }

  /// The library binds references of its own to what it only reads.
  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    uses_.needsSlot |= use->getDecl() == parameter_ && !use->isNonOdrUse() &&
                       !understood_.contains(use) && unit_.inDialect(use->getLocation());
    return true;
  }

  /// A capture keeps the slot's ownership.
  bool VisitLambdaExpr(LambdaExpr* lambda) override {
    for (const LambdaCapture& capture : lambda->captures())
      uses_.needsSlot |= capture.capturesVariable() && capture.getCapturedVar() == parameter_ &&
                         unit_.inDialect(lambda->getBeginLoc());
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    uses_.needsSlot |= operation->isAssignmentOp() && namesSlot(operation->getLHS());
    return true;
  }

  /// The list as it is written does not show what is read.
  bool TraverseInitListExpr(InitListExpr* list) override {
    list = list->isSemanticForm() ? list : list->getSemanticForm();
    noteElements(list->getType(), list->inits());
    return llvm::all_of(list->inits(), [&](Expr* each) { return TraverseStmt(each); });
  }

  bool VisitCXXParenListInitExpr(CXXParenListInitExpr* list) override {
    noteElements(list->getType(), list->getInitExprs());
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    const TypeSourceInfo* written = variable->getTypeSourceInfo();
    uses_.isCopied |= written && !variable->isInitCapture() && namesSlot(variable->getInit()) &&
                      SlotType(slot_).is(variable->getType()) &&
                      !statedOwnership(unit_, written->getTypeLoc());
    return true;
  }

  void noteElements(QualType aggregate, ArrayRef<Expr*> elements) {
    uses_.isCopied |= llvm::any_of(elements, [&](const Expr* each) { return namesSlot(each); }) &&
                      holds(aggregate, slot_);
  }

  void noteArgument(const Call& call, const Call::Argument& argument) {
    uses_.isCopied |= call.callee && holds(resultOf(call.callee), slot_);
    if (argument.type.isNull() || !argument.type->isReferenceType())
      return;
    const QualType referee = argument.type->getPointeeType();
    const ParmVarDecl* parameter = argument.parameter;
    // A reference to a strong slot would bypass a property, so that call is left to be refused.
    if (!SlotType(slot_).is(referee) ||
        (ownershipOf(referee) == Ownership::Strong && !isForwarding(parameter)))
      return;
    if (!parameter || !patternOf(parameter)->getType()->isDependentType()) {
      uses_.needsSlot = true;
      return;
    }
    if (unit_.inDialect(parameter->getLocation()))
      (isForwarding(parameter) ? uses_.reachesUser : uses_.needsSlot) |=
          !referee.isConstQualified();
    if (const ParmVarDecl* defined = inDefinition(parameter))
      parameters_.insert(defined);
  }

  /// The parameter's name, if the expression is that under casts and `std::forward`.
  [[nodiscard]] const DeclRefExpr* useIn(const Expr* expression) const {
    expression = expression ? expression->IgnoreParenCasts() : nullptr;
    if (const auto* call = dyn_cast_or_null<CallExpr>(expression))
      return passesSlotOn(call->getDirectCallee()) ? useIn(call->getArg(0)) : nullptr;
    const auto* use = dyn_cast_or_null<DeclRefExpr>(expression);
    return use && use->getDecl() == parameter_ ? use : nullptr;
  }

  [[nodiscard]] bool namesSlot(const Expr* expression) const {
    return useIn(expression) != nullptr;
  }

  const Unit& unit_;
  QualType slot_;
  llvm::SetVector<const ParmVarDecl*> parameters_;
  const ParmVarDecl* parameter_ = nullptr;
  /// Uses that read the slot or pass it on.
  llvm::DenseSet<const DeclRefExpr*> understood_;
  SlotUses uses_;
};

/// A property cannot be told from other strong slots by its type, so it is given up only to be
/// written to.
bool resultRefersToSlot(const Call& call, const Call::Argument& argument) {
  const QualType slot = argument.type->getPointeeType();
  const QualType result = resultOf(call.callee);
  return (ownershipOf(slot) != Ownership::Strong ||
          (!slot.isConstQualified() && isStandard(call.callee, {"forward_as_tuple"}))) &&
         SlotType(slot).isReferredToBy(result) && !holds(result, slot);
}

} // namespace

bool SlotArguments::bindsToStrongCopy(const Call& call, const Call::Argument& argument) const {
  const Ownership ownership = ownershipOf(unit_, argument.value);
  if (ownership == Ownership::Autoreleasing)
    return true;
  if (!call.callee || !argument.parameter)
    return false;
  const bool libraryDeduces =
      call.callee->getPrimaryTemplate() && !unit_.inDialect(call.callee->getLocation());
  const bool copiesUnlessNeeded = libraryDeduces || deducesFromValuesAlone(call, argument);
  const QualType slot = argument.type->getPointeeType();
  // The callee would take the slot for another kind, or cannot deduce anything from it.
  if (ownershipOf(slot) != ownership || (!copiesUnlessNeeded && !isForwarding(argument.parameter)))
    return copiesUnlessNeeded;
  if (resultRefersToSlot(call, argument) ||
      (ownership == Ownership::Unretained && onlyComparesArguments(call.callee)))
    return false;
  const auto [known, isNew] = followed_.try_emplace(argument.parameter);
  if (isNew) {
    const SlotUses uses = SlotFollower(unit_, slot).follow(call, argument);
    known->second = !(uses.needsSlot && isForwarding(argument.parameter)) &&
                    (uses.isCopied || (copiesUnlessNeeded && !uses.reachesUser));
  }
  return known->second;
}

SmallVector<const Expr*, 2> unpackedSlotsToCopy(const Unit& unit, const Call& call) {
  SmallVector<const Expr*, 2> slots;
  const auto isPiecewise = [](const Call::Argument& each) {
    return isStandard(each.value->getType()->getAsCXXRecordDecl(), {"piecewise_construct_t"});
  };
  if (!isStandard(call.callee, {"make_from_tuple"}) && llvm::none_of(call.arguments, isPiecewise))
    return slots;
  for (const Call::Argument& argument : call.arguments)
    if (const auto* tuple = dyn_cast<CallExpr>(argument.value->IgnoreUnlessSpelledInSource());
        tuple && isStandard(tuple->getDirectCallee(), {"forward_as_tuple"}))
      llvm::copy_if(tuple->arguments(), std::back_inserter(slots), [&](const Expr* each) {
        return each->isLValue() && isManagedPointer(each->getType()) &&
               !isOrdinaryStrongSlot(unit, each);
      });
  return slots;
}

bool isOrdinaryStrongSlot(const Unit& unit, const Expr* slot) {
  const auto property = propertyOf(unit, slot);
  return ownershipOf(unit, slot) == Ownership::Strong &&
         !(property && (property->atomic || property->copies));
}

} // namespace arc_rewrite
