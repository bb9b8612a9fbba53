// There is no count until the first managed base has been constructed, and no way to a virtual base
// either. The object is followed into the earlier bases, and into whatever they give it to.
#include "plan/EarlyThis.h"

#include "check/Expressions.h"
#include "model/DialectVisitor.h"
#include "model/Managed.h"
#include "model/Syntax.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const Expr* withoutCastsOrIndirection(const Expr* value) {
  value = value->IgnoreParenCasts();
  const auto* unary = dyn_cast<UnaryOperator>(value);
  return unary && llvm::is_contained({UO_AddrOf, UO_Deref}, unary->getOpcode())
             ? withoutCastsOrIndirection(unary->getSubExpr())
             : value;
}

/// One search, from the initialisers of one constructor.
class ObjectTrail {
public:
  ObjectTrail(const Plan& plan, llvm::function_ref<bool(const Expr*)> isCounted)
      : plan_(plan), unit_(plan.model.unit), isCounted_(isCounted) {}

  /// A place that could count the object, or null.
  const Expr* findCounting(const CXXConstructorDecl* constructor) {
    searchEarlyBases(constructor, constructor->getParent());
    for (std::size_t next = 0; next < reached_.size() && !found_; ++next) {
      const auto [function, alias] = reached_[next];
      const CXXRecordDecl* self = alias ? nullptr : cast<CXXMethodDecl>(function)->getParent();
      if (const auto* other = dyn_cast<CXXConstructorDecl>(function))
        for (const CXXCtorInitializer* initialiser : other->inits()) {
          search(initialiser->getInit(), self);
          if (initialiser->isAnyMemberInitializer() && isObject(initialiser->getInit(), self))
            aliases_.insert(initialiser->getAnyMember());
        }
      search(function->getBody(), self);
    }
    return found_;
  }

private:
  // `self` is the class of `this` where that is the object, and otherwise null.

  void searchEarlyBases(const CXXConstructorDecl* constructor, const CXXRecordDecl* self) {
    for (const CXXCtorInitializer* initialiser : constructor->inits()) {
      const Expr* value = initialiser->getInit()->IgnoreImplicit();
      if (initialiser->isAnyMemberInitializer())
        return;
      if (!isManagedClass(value->getType())) {
        search(value, self);
        continue;
      }
      const bool isVirtual = initialiser->isBaseInitializer() && initialiser->isBaseVirtual();
      const Call call = Call::of(value).value_or(Call());
      for (const Call::Argument& argument : call.arguments) {
        search(argument.value, self);
        if (isVirtual)
          pass(argument, self);
        else if (const ParmVarDecl* alias =
                     givesObject(argument, self) ? aliasOf(argument) : nullptr;
                 alias && aliases_.insert(alias).second)
          searchEarlyBases(cast<CXXConstructorDecl>(alias->getDeclContext()), nullptr);
      }
      if (!isVirtual)
        return;
    }
  }

  void search(const Stmt* code, const CXXRecordDecl* self) {
    anyPart(code, [&](const Stmt* part) {
      const auto* value = dyn_cast<Expr>(part);
      if (const auto* implied = dyn_cast<CXXDefaultInitExpr>(part))
        search(implied->getExpr(), self);
      else if (value && counts(value, self))
        found_ = value;
      else if (value)
        followCall(value, self);
      return found_ != nullptr;
    });
  }

  bool counts(const Expr* value, const CXXRecordDecl* self) const {
    const auto isHeld = [&](const CapturedValue& captured) {
      return captured.variable ? aliases_.contains(captured.variable) &&
                                     isManagedPointer(captured.variable->getType())
                               : isManagedClass(self);
    };
    if (const auto* store = dyn_cast<BinaryOperator>(value);
        store && store->getOpcode() == BO_Assign && isManagedPointer(store->getType()))
      return isObject(store->getRHS(), self) &&
             ownershipOf(unit_, store->getLHS()) != Ownership::Unretained;
    return llvm::any_of(capturesOf(value), isHeld) ||
           (isObject(value, self) && isManagedPointer(value->getType()) && isCounted_(value));
  }

  void followCall(const Expr* expression, const CXXRecordDecl* self) {
    const std::optional<Call> call = Call::of(expression);
    if (!call)
      return;
    if (const auto* lambda = dyn_cast_or_null<LambdaExpr>(
            call->receiver ? call->receiver->IgnoreImplicit()->IgnoreParenImpCasts() : nullptr))
      search(lambda->getBody(), self);
    const auto* construction = dyn_cast<CXXConstructExpr>(expression);
    const bool sharesThis =
        construction ? self && construction->getConstructionKind() != CXXConstructionKind::Complete
                     : call->receiver && isObject(call->receiver, self);
    // A call through a reference holds the object.
    if (sharesThis && !construction && isManagedClass(call->receiver->IgnoreImpCasts()->getType()))
      found_ = expression;
    if (const FunctionDecl* callee =
            sharesThis && call->callee ? call->callee->getDefinition() : nullptr;
        callee && unit_.inDialect(callee->getLocation()))
      reached_.insert({callee, nullptr});
    for (const Call::Argument& argument : call->arguments)
      pass(argument, self);
  }

  void pass(const Call::Argument& argument, const CXXRecordDecl* self) {
    if (argument.type.isNull() || !isObject(argument.value, self))
      return;
    // A pointer to a plain base leads to the object too, but a library would not know that.
    if (const ParmVarDecl* alias = aliasOf(argument);
        alias && plan_.variables.storageOf(alias) == Storage::Plain &&
        (givesObject(argument, self) || unit_.inDialect(alias->getLocation()))) {
      aliases_.insert(alias);
      reached_.insert({cast<FunctionDecl>(alias->getDeclContext()), alias});
    } else if (isManagedPointer(argument.type) &&
               (!argument.parameter ||
                ownershipOf(unit_, argument.parameter) != Ownership::Unretained)) {
      found_ = argument.value;
    }
  }

  static const ParmVarDecl* aliasOf(const Call::Argument& argument) {
    return argument.parameter ? inDefinition(argument.parameter) : nullptr;
  }

  bool givesObject(const Call::Argument& argument, const CXXRecordDecl* self) const {
    return !argument.type.isNull() && isObject(argument.value, self) &&
           (isManagedPointer(argument.type) || isManagedClass(argument.type.getNonReferenceType()));
  }

  bool isObject(const Expr* value, const CXXRecordDecl* self) const {
    value = withoutCastsOrIndirection(value);
    if (const auto* choice = dyn_cast<ConditionalOperator>(value))
      return isObject(choice->getTrueExpr(), self) || isObject(choice->getFalseExpr(), self);
    if (const auto* member = dyn_cast<MemberExpr>(value))
      return aliases_.contains(member->getMemberDecl()) && !isOfEarlierObject(member);
    const auto* use = dyn_cast<DeclRefExpr>(value);
    return use ? aliases_.contains(use->getDecl()) : self && isa<CXXThisExpr>(value);
  }

  /// A constructor's other arguments were made before this object, as a parent is.
  bool isOfEarlierObject(const MemberExpr* field) const {
    const Expr* owner = withoutCastsOrIndirection(field->getBase());
    if (const auto* outer = dyn_cast<MemberExpr>(owner))
      return isOfEarlierObject(outer);
    const auto* use = dyn_cast<DeclRefExpr>(owner);
    return use && isa<ParmVarDecl>(use->getDecl()) && !aliases_.contains(use->getDecl()) &&
           isa<CXXConstructorDecl>(use->getDecl()->getDeclContext()) &&
           !use->getDecl()->getType()->isReferenceType();
  }

  const Plan& plan_;
  const Unit& unit_;
  llvm::function_ref<bool(const Expr*)> isCounted_;
  /// Each function with the parameter that has the object, or null for its `this`.
  llvm::SmallSetVector<std::pair<const FunctionDecl*, const VarDecl*>, 4> reached_;
  llvm::SmallPtrSet<const ValueDecl*, 4> aliases_;
  const Expr* found_ = nullptr;
};

class EarlyThis : public DialectVisitor {
public:
  explicit EarlyThis(const Plan& plan) : DialectVisitor(plan.model.unit), plan_(plan) {}

  bool VisitCXXConstructorDecl(CXXConstructorDecl* constructor) override {
    check(constructor);
    return true;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    for (const CXXConstructorDecl* constructor : record->ctors())
      if (constructor->isImplicit())
        check(constructor);
    return true;
  }

private:
  void check(const CXXConstructorDecl* constructor) {
    if (inPattern() || !isNativeClass(constructor->getParent()))
      return;
    const auto isCounted = [&](const Expr* value) {
      if (!counted_)
        counted_ = plan_.countedExpressions(isManagedPointer);
      return counted_->contains(value);
    };
    if (const Expr* counting = ObjectTrail(plan_, isCounted).findCounting(constructor))
      unit().reporter.refuse(counting->getSourceRange(),
                             "this could count the new '" + constructor->getParent()->getName() +
                                 "' before its 'arc::Object' is constructed; put a managed base "
                                 "first, or do this in the constructor's body");
  }

  const Plan& plan_;
  std::optional<llvm::DenseSet<const Expr*>> counted_;
};

} // namespace

void refuseCountingEarlyThis(const Plan& plan) { EarlyThis(plan).run(); }

} // namespace arc_rewrite
