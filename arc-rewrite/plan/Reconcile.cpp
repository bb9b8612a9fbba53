#include "plan/Reconcile.h"

#include "model/Ownership.h"
#include "model/Syntax.h"
#include "plan/MovedSlots.h"
#include "plan/SlotsOrValues.h"
#include "plan/Sources.h"

#include <clang/AST/Expr.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// One source that serves for both, if there is one. The runtime's calls take any kind of slot.
std::optional<Source> commonSource(Source left, Source right) {
  const auto [low, high] = std::minmax(left, right);
  if (low != high && (high == Source::Floating || (high == Source::Owned && low != Source::Held)))
    return std::nullopt;
  return low != high && high == Source::Held ? Source::Result : high;
}

std::optional<Use> commonUse(Use left, Use right, Source source) {
  const auto [low, high] = std::minmax(left, right);
  if (low == high)
    return low;
  // A copy would come between a reference and its slot.
  const bool wantsSlot = low == Use::Slot || high == Use::Slot || high == Use::SlotOrOwner;
  if (wantsSlot && high <= Use::SlotOrOwner && source == Source::StrongSlot)
    return Use::Slot;
  if (wantsSlot && high <= Use::SlotOrOwner)
    return source >= Source::Owned ? std::nullopt : std::optional(Use::SlotOrOwner);
  if (low == Use::ReturnedOwned)
    return std::nullopt;
  // A result that needs no hand-off in one instantiation comes to no harm from one.
  return high < Use::WeakOwner || high == Use::Returned ? std::optional(high) : std::nullopt;
}

bool merge(Transfer& into, const Transfer& other) {
  const std::optional<Source> source = commonSource(into.source, other.source);
  const std::optional<Use> use = source ? commonUse(into.use, other.use, *source) : std::nullopt;
  if (!use)
    return false;
  // Only the generic forms take every kind of value.
  into.generic |= into.source != other.source && needsTemporary(*source);
  into.source = *source;
  into.use = *use;
  into.isBlock |= other.isBlock;
  into.requiresObject |= other.requiresObject;
  into.untags |= other.untags;
  into.referenceMayLast |= other.referenceMayLast;
  into.risksLeak |= other.risksLeak;
  into.mayBeAbandoned |= other.mayBeAbandoned;
  into.waitsForExit = into.waitsForExit ? into.waitsForExit : other.waitsForExit;
  into.shelter = into.shelter ? into.shelter : other.shelter;
  into.flows.append(other.flows);
  return true;
}

const Expr* expressionOf(const Transfer& transfer) { return transfer.flows.front()->expression; }

bool isXValue(const Transfer& transfer) { return expressionOf(transfer)->isXValue(); }

bool readsThroughTemporary(const Transfer& transfer) {
  return transfer.source == Source::WeakSlot || transfer.source == Source::AtomicSlot;
}

bool isUnretainedSlot(const Unit& unit, const Transfer& transfer) {
  return expressionOf(transfer)->isGLValue() &&
         ownershipOf(unit, expressionOf(transfer)) == Ownership::Unretained;
}

/// An unretained pointer's object may be dead, and a moved slot would be emptied.
bool mustNotBeCounted(const Unit& unit, const Transfer& transfer) {
  return transfer.use <= Use::Value && transfer.use != Use::Stored &&
         !needsTemporary(transfer.source) &&
         (isXValue(transfer) || isUnretainedSlot(unit, transfer));
}

void leaveAsSlot(Transfer& transfer) {
  transfer.source = Source::StrongSlot;
  transfer.use = Use::Slot;
}

bool staysSlot(const Transfer& transfer) {
  return transfer.use == Use::Slot || transfer.use == Use::SlotOrOwner;
}

/// Whether an instantiation passes a moved slot's value to a plain parameter.
bool lendsMovedSlot(const Transfer& transfer) {
  return transfer.use == Use::Argument && !needsTemporary(transfer.source) && isXValue(transfer);
}

const Demand& demandOf(const Transfer& transfer) { return transfer.flows.front()->demand; }

/// Whether its holder would empty a moved slot that must be left as it is.
bool mustCopyMovedSlot(const Transfer& transfer) {
  return isXValue(transfer) && demandOf(transfer).leavesSource &&
         (transfer.source == Source::StrongSlot || transfer.source == Source::AtomicSlot) &&
         llvm::any_of(stepsOf(transfer),
                      [](Step step) { return step == Step::Retain || step == Step::RetainBlock; });
}

bool takesMovedSlot(const Transfer& transfer) {
  return isXValue(transfer) && !demandOf(transfer).leavesSource;
}

/// A store to a strong slot empties a moved one, and a store to a weak slot must not. Only the
/// slots' own operators do each as it should. Nor is there a generic form of `initWeak`.
void leaveMovesToStores(MutableArrayRef<Transfer> wanted) {
  const auto formOf = [](const Transfer& each) {
    return std::tuple(each.source, each.use, demandOf(each).leavesSource);
  };
  const bool areAlike = llvm::all_equal(llvm::map_range(wanted, formOf));
  for (Transfer& each : wanted) {
    const bool startsWeak = each.use == Use::WeakOwner && (each.generic || !areAlike);
    const bool isStored =
        each.use == Use::Stored || demandOf(each).role == Demand::Role::StoredWeakly;
    if (isXValue(each) && (startsWeak || (isStored && !areAlike)))
      each.use = needsTemporary(each.source) ? Use::SlotOrOwner : Use::Slot;
    else if (startsWeak)
      each.use = Use::Owner; // It converts to a slot of any ownership.
  }
}

bool mustOnlyBeLent(const Transfer& transfer) {
  return transfer.use == Use::Argument && demandOf(transfer).couldBeTaken;
}

bool temporaryMustOnlyBeLent(const Transfer& transfer) {
  return mustOnlyBeLent(transfer) && needsTemporary(transfer.source);
}

bool counts(const Transfer& transfer) {
  return needsTemporary(transfer.source) || transfer.use > Use::Value;
}

/// Whether the slot, passed as it is, would fail an instantiation. The runtime sees only its type.
bool cannotStay(const Unit& unit, const Transfer& merged, ArrayRef<Transfer> wanted) {
  const auto isReadByMistake = [&](const Transfer& each) {
    if (each.use != Use::Slot)
      return false;
    const std::optional<Property> property = propertyOf(unit, expressionOf(each));
    const Ownership ownership = ownershipOf(unit, expressionOf(each));
    if (ownership == Ownership::Unretained)
      return merged.mayBePlain;
    return merged.mayBeWeak && (ownership == Ownership::Weak || (property && property->atomic)) &&
           !acceptsCopy(*each.flows.front());
  };
  const bool lendsTemporary = llvm::any_of(wanted, temporaryMustOnlyBeLent);
  // To the runtime, a moved slot looks like a result or a temporary of its own type.
  const auto isMistaken = [&](const Transfer& each) {
    if (!isXValue(each) || needsTemporary(each.source))
      return false;
    return isUnretainedSlot(unit, each) ? each.use == Use::Slot && merged.source >= Source::Held
                                        : lendsTemporary;
  };
  return (merged.use == Use::SlotOrOwner && (merged.loop || merged.shelter)) ||
         llvm::any_of(wanted, isMistaken) || llvm::any_of(wanted, isReadByMistake);
}

std::optional<Transfer> reconcile(const Unit& unit, MutableArrayRef<Transfer> wanted) {
  leaveMovesToStores(wanted);
  if (wanted.size() == 1 && wanted.front().use != Use::SlotOrOwner)
    return wanted.front();
  const bool isLoaded =
      llvm::all_of(wanted, [](const Transfer& each) { return each.use <= Use::Argument; }) &&
      llvm::any_of(wanted, [](const Transfer& each) { return each.use == Use::Value; }) &&
      llvm::none_of(wanted, lendsMovedSlot);
  if (llvm::any_of(wanted, counts))
    for (Transfer& each : wanted)
      if (mustNotBeCounted(unit, each))
        leaveAsSlot(each);
  Transfer merged = wanted.front();
  const SourceRange range = expressionOf(merged)->getSourceRange();
  if (!llvm::all_of(wanted.drop_front(),
                    [&](const Transfer& each) { return merge(merged, each); })) {
    unit.reporter.refuse(range,
                         "this passes ownership in one instantiation of the template and not "
                         "in another; choose between the two with 'if constexpr' or an overload");
    return std::nullopt;
  }
  if (!staysSlot(merged))
    return merged;
  merged.isLoaded = isLoaded;
  merged.mayBeWeak = merged.use == Use::SlotOrOwner && llvm::any_of(wanted, readsThroughTemporary);
  merged.mayBePlain = llvm::any_of(wanted, [&](const Transfer& each) {
    return (each.use == Use::Argument || each.use == Use::HeldArgument) &&
           isUnretainedSlot(unit, each);
  });
  if (merged.mayBePlain)
    merged.use = Use::SlotOrOwner;
  if (cannotStay(unit, merged, wanted)) {
    unit.reporter.refuse(range,
                         "one instantiation of the template needs this slot left as it is, and "
                         "another needs it counted; choose between the two with "
                         "'if constexpr' or an overload");
    return std::nullopt;
  }
  return merged;
}

/// Whether a callee could take from a temporary that its instantiation would only have lent it.
bool givesAwayLentTemporary(const Transfer& reconciled, ArrayRef<Transfer> wanted) {
  if (staysSlot(reconciled))
    return llvm::any_of(wanted, temporaryMustOnlyBeLent);
  return (reconciled.use == Use::HeldArgument || reconciled.use == Use::Owner) &&
         llvm::any_of(wanted, mustOnlyBeLent);
}

/// Where other instantiations have unmanaged types, any wrapper would stop their implicit moves,
/// and an owning type can copy itself.
bool isLeftToOwningType(const Plan& plan, const Transfer& transfer) {
  return transfer.generic && transfer.source == Source::StrongSlot &&
         (transfer.use == Use::Owner || transfer.use == Use::HeldArgument) &&
         llvm::all_of(transfer.flows, [&](const Flow* each) {
           const auto* parameter = dyn_cast_or_null<ParmVarDecl>(each->demand.variable);
           return each->expression->isGLValue() &&
                  ownershipOf(plan.model.unit, each->expression) == Ownership::Strong &&
                  !isPlainStrong(plan, each->expression) &&
                  !(parameter && plan.variables.mayLetGoOfArgument(parameter));
         });
}

/// Whether `decltype(auto)` deduces from this name, and would see a reference in parentheses.
bool isNameThatDeduces(const Flow& flow) {
  if (!isa<DeclRefExpr, MemberExpr>(flow.expression) ||
      flow.fullExpression->IgnoreImplicit() != flow.expression)
    return false;
  if (flow.demand.role == Demand::Role::Initialiser)
    return isDecltypeAuto(flow.demand.variable->getType());
  return flow.isReturned && returnsDecltypeAuto(flow.function);
}

/// Whether the built-in comma of a generic form would change an unmanaged instantiation.
bool commaWouldShow(const Plan& plan, const Transfer& transfer) {
  const auto changes = [&](const Flow* flow) {
    // GCC 12 would destroy the variable of such a class twice.
    return isNameThatDeduces(*flow) || (flow->demand.role == Demand::Role::Initialiser &&
                                        plan.flows.varietyOf(flow->expression).isAwaitedClass);
  };
  return transfer.generic && llvm::any_of(transfer.flows, changes) && !stepsOf(transfer).empty();
}

/// The runtime lists a moved slot by thread.
bool movesWhileSuspended(const Flow* flow) {
  return flow->expression->isXValue() && suspends(flow->fullExpression);
}

/// Passes a slot as it is, and holds its value for the instantiations that need that.
void holdInAll(const Unit& unit, PlanBuilder& builder, TokenRange range, const Transfer& merged,
               ArrayRef<Transfer> wanted) {
  const SourceRange where = expressionOf(merged)->getSourceRange();
  const bool endsTooSoon = merged.loop || merged.shelter;
  const auto endsTooLate = [&](const Transfer& each) {
    return each.use == Use::Slot && isStoredToByCallee(unit, *each.flows.front());
  };
  const auto isEmptiedByMistake = [&](const Flow* each) {
    return each->demand.use == Use::Value && each->demand.leavesSource && !each->demand.call &&
           movedSlotIn(unit, each->expression);
  };
  if (llvm::any_of(merged.flows, movesWhileSuspended))
    unit.reporter.refuse(where,
                         "the instantiations of the template take this moved slot in different "
                         "ways, in an expression that suspends; await in a statement of its own");
  else if (endsTooSoon || llvm::any_of(wanted, endsTooLate) ||
           llvm::any_of(merged.flows, isEmptiedByMistake))
    builder.refuseMixed(where);
  builder.add(range, PassSlot{});
}

} // namespace

void addReconciled(const Plan& plan, PlanBuilder& builder, TokenRange range,
                   MutableArrayRef<Transfer> wanted) {
  const Unit& unit = plan.model.unit;
  if (std::optional<SlotOrValue> exact = slotOrValueFor(plan, wanted)) {
    builder.add(range, *exact);
    for (Transfer& each : wanted)
      leaveAsSlot(each);
  }
  std::optional<Transfer> transfer = reconcile(unit, wanted);
  if (!transfer)
    return;
  const bool isLeft = isLeftToOwningType(plan, *transfer);
  const auto holdsSlot = [&](const Transfer& each) {
    return needsHolder(plan, each) && !needsTemporary(each.source);
  };
  if ((isLeft || staysSlot(*transfer)) && llvm::any_of(wanted, holdsSlot))
    holdInAll(unit, builder, range, *transfer, wanted);
  if (llvm::any_of(wanted, mustCopyMovedSlot)) {
    if (isLeft || staysSlot(*transfer) || llvm::any_of(wanted, takesMovedSlot))
      builder.refuseMixed(expressionOf(*transfer)->getSourceRange());
    builder.add(range, MoveLate::Never);
  }
  if (isLeft)
    return;
  if (commaWouldShow(plan, *transfer))
    builder.refuseMixed(expressionOf(*transfer)->getSourceRange());
  if (givesAwayLentTemporary(*transfer, wanted))
    builder.add(range, KeepTemporary{});
  builder.add(range, std::move(*transfer));
}

} // namespace arc_rewrite
