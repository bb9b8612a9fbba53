// In `new Node(build(), local)`, a field that the constructor sets from a parameter can take the
// reference of the argument's temporary, or of a local that is about to end. That reference would
// have been released when the field still had the object, provided that the constructor is quiet,
// and that no other code can reach the new object before the full expression ends.
//
// The parameter becomes an arc::Offer, which any argument converts to. That gives the constructor
// another symbol, so the copies that other files make of it do not matter.
#include "model/Managed.h"
#include "optimise/Passes.h"

#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/Sequence.h>

using namespace clang;

namespace arc_rewrite {
namespace {

constexpr const char* takenByField = "the new object's field takes the reference";

bool isOwnField(const Expr* expression) {
  const auto* member = dyn_cast<MemberExpr>(expression->IgnoreParens());
  return member && isa<FieldDecl>(member->getMemberDecl()) &&
         isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts());
}

/// Whether it does more with `this` than read and set fields.
bool exposesThis(const Stmt* statement) {
  if (const auto* read = dyn_cast_or_null<ImplicitCastExpr>(statement);
      read && read->getCastKind() == CK_LValueToRValue && isOwnField(read->getSubExpr()))
    return false;
  if (const auto* initialiser = dyn_cast_or_null<CXXDefaultInitExpr>(statement))
    return exposesThis(initialiser->getExpr());
  const auto exposes = [&](const Stmt* part) {
    const auto* store = dyn_cast_or_null<BinaryOperator>(part);
    const bool setsField = isa<CompoundStmt>(statement) && store && store->isAssignmentOp() &&
                           isOwnField(store->getLHS());
    return exposesThis(setsField ? store->getRHS() : part);
  };
  return statement && (isa<CXXThisExpr>(statement) || llvm::any_of(statement->children(), exposes));
}

bool exposesThis(const CXXConstructorDecl* constructor) {
  const auto exposes = [](const CXXCtorInitializer* initialiser) {
    const auto* base = initialiser->isAnyMemberInitializer()
                           ? nullptr
                           : dyn_cast<CXXConstructExpr>(initialiser->getInit()->IgnoreImplicit());
    const FunctionDecl* callee = base ? base->getConstructor()->getDefinition() : nullptr;
    return exposesThis(initialiser->getInit()) ||
           (callee && exposesThis(cast<CXXConstructorDecl>(callee)));
  };
  return exposesThis(constructor->getBody()) || llvm::any_of(constructor->inits(), exposes);
}

/// With another type of parameter, a rival could become the better match.
bool hasRival(const CXXConstructorDecl* constructor) {
  return llvm::any_of(constructor->getParent()->decls(), [&](const Decl* member) {
    const auto* other = dyn_cast_or_null<CXXConstructorDecl>(member->getAsFunction());
    if (!other || other == constructor || other->isCopyOrMoveConstructor())
      return isa<ConstructorUsingShadowDecl>(member);
    return other->isTemplated() || other->isVariadic() ||
           (other->getMinRequiredArguments() <= constructor->getNumParams() &&
            constructor->getMinRequiredArguments() <= other->getNumParams());
  });
}

/// One that only initialises members, and cannot lead to itself by making another object.
bool isWorthInlining(const CXXConstructorDecl* constructor) {
  const auto makesObject = [](const CXXCtorInitializer* each) {
    const auto* implied = dyn_cast<CXXDefaultInitExpr>(each->getInit());
    return contains(implied ? implied->getExpr() : each->getInit(), llvm::IsaPred<CXXNewExpr>);
  };
  return constructor->isInlined() && !constructor->isVariadic() && !constructor->hasAttrs() &&
         constructor->hasTrivialBody() && llvm::none_of(constructor->inits(), makesObject);
}

class FieldMover {
public:
  explicit FieldMover(Facts& facts) : facts_(facts), index_(facts.index), unit_(index_.unit()) {}

  void run() {
    for (const Transfer* transfer : index_.transfers())
      if (const Flow& flow = *transfer->flows.front();
          isWholeExpression(flow) || storeOf(facts_, flow))
        moveWithin(flow);
  }

private:
  /// A store takes the new object's reference only if its slot is a private local.
  void moveWithin(const Flow& flow) {
    const Body* body = index_.bodyOf(flow.function);
    if (!body || body->isInstantiated || !takesReference(*index_.transferOf(flow.expression)))
      return;
    isReturned_ = body->results.contains(flow.fullExpression);
    isQuiet_ = facts_.checkAt(flow).isQuietIfKept(flow.expression);
    if (isReturned_ || !isWholeExpression(flow) || isPrivateLocal(index_, flow.demand.variable))
      moveInto(flow.expression);
  }

  void moveInto(const Expr* value) {
    value = value->IgnoreParenImpCasts();
    if (const auto* choice = dyn_cast<ConditionalOperator>(value)) {
      moveInto(choice->getTrueExpr());
      moveInto(choice->getFalseExpr());
    }
    const auto* made = dyn_cast<CXXNewExpr>(value);
    const CXXConstructExpr* construction = made ? made->getConstructExpr() : nullptr;
    const auto* constructor =
        construction ? cast_or_null<CXXConstructorDecl>(definitionCalledBy(construction)) : nullptr;
    if (!constructor || constructor != construction->getConstructor() || !takesOffers(constructor))
      return;
    for (const auto [position, argument] : llvm::enumerate(construction->arguments()))
      if (Transfer* transfer = index_.transferOf(argument); transfer && !transfer->generic)
        donate(*transfer, constructor, position);
  }

  void donate(Transfer& argument, const CXXConstructorDecl* constructor, unsigned position) {
    const Flow& flow = *argument.flows.front();
    const bool isTemporary = argument.use == Use::Argument && needsTemporary(argument.source);
    if ((!isTemporary && !isExpiring(flow)) || !makeOffer(constructor, position))
      return;
    argument.revise(isTemporary ? argument.source : Source::Expiring, Use::Donated, takenByField);
    // Otherwise a later argument could throw, and this one would die before its fields' objects.
    if (isQuiet_)
      moveInto(flow.expression);
  }

  [[nodiscard]] bool isExpiring(const Flow& flow) const {
    const Local* local = isReturned_ && isQuiet_ ? givingLocal(index_, flow) : nullptr;
    return local && !contains(flow.fullExpression, [&](const Stmt* part) {
             return part != flow.expression && isUseOf(part, local->variable);
           });
  }

  bool takesOffers(const CXXConstructorDecl* constructor) {
    const auto [known, isNew] = takesOffers_.try_emplace(constructor);
    if (isNew)
      known->second = index_.bodyOf(constructor) && constructor->isFirstDecl() &&
                      constructor->getMostRecentDecl() == constructor &&
                      mayChangeConvention(index_, constructor) && !asksForTypes(constructor) &&
                      !hasRival(constructor) && !exposesThis(constructor) &&
                      facts_.effects.of(constructor).isQuiet &&
                      facts_.references.onlyCallsOf(constructor);
    return known->second;
  }

  [[nodiscard]] bool asksForTypes(const FunctionDecl* function) const {
    const auto range = unit_.tokens.rangeOf(function->getSourceRange());
    return !range ||
           llvm::any_of(llvm::seq_inclusive(range->first, range->last), [&](TokenIndex each) {
             return llvm::is_contained({tok::kw_decltype, tok::kw_sizeof, tok::kw_typeof},
                                       unit_.tokens[each].kind);
           });
  }

  bool makeOffer(const CXXConstructorDecl* constructor, unsigned position) {
    const CXXCtorInitializer* initialiser = fieldInitialiserFrom(constructor, position);
    const ParmVarDecl* parameter = initialiser ? constructor->getParamDecl(position) : nullptr;
    if (!parameter || offers_.contains(parameter))
      return parameter != nullptr;
    const TypeLoc type = findCore(parameter->getTypeSourceInfo()->getTypeLoc()).type;
    const auto specifiers = findSpecifiers(unit_.tokens, type);
    const Flow* taker = index_.flowOf(initialiser->getInit());
    if (!specifiers || !type.getAs<PointerTypeLoc>() || !taker || !canBeOffer(parameter, taker))
      return false;
    for (const Flow* use : index_.usesOf(parameter)) {
      Transfer* transfer = index_.transferOf(use->expression);
      transfer->revise(use == taker ? Source::Expiring : Source::StrongSlot,
                       use == taker ? Use::Owner : Use::Value, takenByField);
    }
    index_.add(specifiers->name, RewriteType{.form = RewriteType::Form::Offer,
                                             .specifiers = *specifiers,
                                             .star = findStar(unit_.tokens, type)});
    if (marked_.insert(constructor).second && isWorthInlining(constructor))
      index_.add(*unit_.tokens.rangeOf(constructor->getBeginLoc()),
                 MarkConvention{MarkConvention::Kind::TakesOffers});
    return offers_.insert(parameter).second;
  }

  /// Its other uses must only look, and every argument must be a pointer or nil.
  bool canBeOffer(const ParmVarDecl* parameter, const Flow* taker) {
    const auto onlyLooks = [&](const Flow* use) {
      const Transfer* transfer = index_.transferOf(use->expression);
      return transfer &&
             (use == taker || transfer->use == Use::Operand || transfer->use == Use::Value);
    };
    const auto passesPointer = [&](const Expr* call) {
      const Expr* argument =
          cast<CXXConstructExpr>(call)->getArg(parameter->getFunctionScopeIndex());
      const auto* implied = dyn_cast<CXXDefaultArgExpr>(argument);
      return isNil(implied ? implied->getExpr() : argument) || index_.transferOf(argument);
    };
    return index_.plan().variables.storageOf(parameter) == Storage::Plain &&
           !index_.isCaptured(parameter) &&
           (!parameter->hasDefaultArg() || isNil(parameter->getDefaultArg())) &&
           llvm::all_of(index_.usesOf(parameter), onlyLooks) &&
           llvm::all_of(
               *facts_.references.onlyCallsOf(cast<FunctionDecl>(parameter->getDeclContext())),
               passesPointer);
  }

  Facts& facts_;
  PlanIndex& index_;
  const Unit& unit_;
  llvm::DenseMap<const CXXConstructorDecl*, bool> takesOffers_;
  llvm::DenseSet<const ParmVarDecl*> offers_;
  llvm::DenseSet<const CXXConstructorDecl*> marked_;
  // Of the full expression at hand.
  bool isReturned_ = false;
  bool isQuiet_ = false;
};

} // namespace

void moveIntoFields(Facts& facts) { FieldMover(facts).run(); }

} // namespace arc_rewrite
