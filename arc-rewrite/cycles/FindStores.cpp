// The order of statements is ignored. A container or a plain struct counts as one slot with the
// variable or field that it is, so that a class used in many places does not mix their contents.
#include "cycles/FindStores.h"

#include "check/Expressions.h"
#include "cycles/Keys.h"
#include "model/Conventions.h"
#include "model/DialectVisitor.h"
#include "model/HeldSlots.h"
#include "model/Keeping.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Syntax.h"

using namespace clang;

namespace arc_rewrite {
namespace {

bool canCarry(QualType type) {
  type = type.getNonReferenceType();
  return isManagedPointer(type) || type->isRecordType() || type->isArrayType();
}

/// The variable that holds an object, or null for `this`. Nothing for other expressions.
std::optional<const ValueDecl*> holderOf(const Expr* object) {
  object = originOf(object);
  if (const auto* use = dyn_cast<DeclRefExpr>(object))
    return use->getDecl();
  return isa<CXXThisExpr>(object) ? std::optional<const ValueDecl*>(nullptr) : std::nullopt;
}

class StoreFinder : public DialectVisitor {
public:
  StoreFinder(const Unit& unit, Classes& classes) : DialectVisitor(unit), classes_(classes) {}

  bool VisitVarDecl(VarDecl* variable) override {
    store(variable, variable->getInit());
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    store(field, field->getInClassInitializer());
    return true;
  }

  bool VisitCXXConstructorDecl(CXXConstructorDecl* constructor) override {
    for (const CXXCtorInitializer* each : constructor->inits())
      if (each->isWritten() && each->isAnyMemberInitializer())
        store(each->getAnyMember(), each->getInit());
    return true;
  }

  bool VisitCXXMethodDecl(CXXMethodDecl* method) override {
    for (const CXXMethodDecl* overridden : method->overridden_methods()) {
      feed(overridden, method);
      for (const auto [own, inherited] : llvm::zip(method->parameters(), overridden->parameters()))
        feed(own, inherited);
    }
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    store(dyn_cast_or_null<FunctionDecl>(function()), statement->getRetValue());
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->getOpcode() == BO_Assign && isManagedPointer(operation->getType()))
      storeThrough(operation->getLHS(), operation->getRHS());
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = inPattern() ? std::nullopt : Call::of(expression);
    if (!call || !call->callee)
      return true;
    const Expr* keeper = keeperOf(*call);
    for (const Call::Argument& argument : call->arguments) {
      if (keeper && argument.value != keeper &&
          (argument.type.isNull() || isForwarding(argument.parameter) ||
           ownershipOf(argument.type) == Ownership::Strong))
        storeThrough(keeper, argument.value);
      else if (!keeper && argument.parameter && takesIntoParameters(call->callee))
        storeIn({argument.parameter, call->receiver}, argument.value);
    }
    return true;
  }

private:
  struct Slot {
    const ValueDecl* declaration = nullptr;
    /// The object whose field it is, or whose member function's parameter.
    const Expr* object = nullptr;
  };

  /// Other objects are part of the slot that they are in.
  [[nodiscard]] bool isNode(const CXXRecordDecl* record) const {
    return isManagedClass(record) && !isOfRuntime(unit(), record);
  }

  [[nodiscard]] bool takesIntoParameters(const FunctionDecl* callee) const {
    const auto* constructor = dyn_cast<CXXConstructorDecl>(callee);
    return unit().inDialect(callee->getLocation()) &&
           (!constructor || isNode(constructor->getParent()));
  }

  /// The container, plain struct or runtime object that keeps the call's arguments, or null.
  [[nodiscard]] const Expr* keeperOf(const Call& call) const {
    const auto* method = dyn_cast<CXXMethodDecl>(call.callee);
    if (!method || !call.receiver)
      return isOfRuntime(unit(), call.callee) && call.callee->getIdentifier() &&
                     call.callee->getName().contains("_set_")
                 ? call.arguments.front().value
                 : nullptr;
    if (isNode(method->getParent()) || method->isConst() ||
        isa<CXXThisExpr>(originOf(call.receiver)))
      return nullptr;
    const bool keeps = unit().inDialect(method->getLocation()) || insertsElement(method) ||
                       isNamedAsSetter(method) || method->getOverloadedOperator() == OO_Equal ||
                       (method->getIdentifier() &&
                        llvm::is_contained({"insert", "push_back", "replace"}, method->getName()));
    return keeps ? call.receiver : nullptr;
  }

  [[nodiscard]] Slot slotOf(const Expr* expression) const {
    expression = originOf(expression);
    if (const auto* use = dyn_cast<DeclRefExpr>(expression))
      return {dyn_cast<VarDecl>(use->getDecl())};
    if (const auto* member = dyn_cast<MemberExpr>(expression)) {
      const auto* field = dyn_cast<FieldDecl>(member->getMemberDecl());
      const bool isWhole = !field || isNode(cast<CXXRecordDecl>(field->getParent())) ||
                           isa<CXXThisExpr>(originOf(member->getBase()));
      return isWhole ? Slot{member->getMemberDecl(), member->getBase()} : slotOf(member->getBase());
    }
    if (const auto* element = dyn_cast<ArraySubscriptExpr>(expression))
      return slotOf(element->getBase());
    if (const Expr* pointer = operandOf(expression, UO_Deref))
      return slotOf(pointer);
    const std::optional<Call> call = Call::of(expression);
    if (!call || !call->callee)
      return {};
    if (unit().inDialect(call->callee->getLocation()))
      return {call->callee};
    return call->receiver ? slotOf(call->receiver) : Slot{};
  }

  /// The values that go into a container, a plain struct or a runtime object as it is made.
  [[nodiscard]] SmallVector<const Expr*> partsOf(const Expr* value) const {
    SmallVector<const Expr*> parts;
    const auto* made = dyn_cast<CXXNewExpr>(value);
    if (made && made->hasInitializer() && !usersClassOf(unit(), made->getType()))
      return {made->getInitializer()};
    if (const auto* choice = dyn_cast<AbstractConditionalOperator>(value))
      return {choice->getTrueExpr(), choice->getFalseExpr()};
    if (const auto* list = dyn_cast<CXXStdInitializerListExpr>(value))
      return {list->getSubExpr()};
    if (const auto* list = dyn_cast<InitListExpr>(value))
      llvm::append_range(parts, list->inits());
    if (const std::optional<Call> call = Call::of(value); call && wraps(*call))
      for (const Call::Argument& argument : call->arguments)
        parts.push_back(argument.value);
    return parts;
  }

  [[nodiscard]] bool wraps(const Call& call) const {
    if (isa_and_nonnull<CXXConstructorDecl>(call.callee) || wrapsArguments(call.callee))
      return true;
    return isOfRuntime(unit(), call.callee) && !call.receiver && call.callee->getIdentifier() &&
           !call.callee->getName().ends_with("Weak");
  }

  void feed(const ValueDecl* slot, const ValueDecl* from) {
    const auto* function = dyn_cast<FunctionDecl>(from);
    if (canCarry(function ? function->getReturnType() : from->getType()))
      classes_.feeds[keyOf(unit(), slot)].insert(keyOf(unit(), from));
  }

  void deposit(const ValueDecl* slot, QualType pointer, SourceLocation where, StringRef capturedAs,
               bool isSelf) {
    if (const CXXRecordDecl* target = usersClassOf(unit(), pointer))
      classes_.deposits[keyOf(unit(), slot)].insert(
          {fileLineOf(unit(), where), keyOf(unit(), target), capturedAs.str(), isSelf});
  }

  [[nodiscard]] QualType typeOfThis() const {
    for (const Decl* each = declaration(); each; each = cast_or_null<Decl>(each->getDeclContext()))
      if (const auto* record = dyn_cast<CXXRecordDecl>(each); record && !record->isLambda())
        return unit().context.getPointerType(unit().context.getCanonicalTagType(record));
    return {};
  }

  void storeCapture(const ValueDecl* slot, const CapturedValue& capture) {
    if (!capture.variable) {
      deposit(slot, typeOfThis(), capture.where, "this", /*isSelf=*/true);
      return;
    }
    if (ownershipOf(unit(), capture.variable) != Ownership::Strong)
      return;
    forEachHeldSlot(unit(), capture.variable, [&](const HeldSlot& held) {
      if (held.ownership == Ownership::Strong)
        deposit(slot, held.type, capture.where, capture.variable->getName(), /*isSelf=*/false);
    });
    if (!usersClassOf(unit(), capture.variable->getType()))
      feed(slot, capture.variable);
  }

  void store(const ValueDecl* slot, const Expr* value, bool isBound = false) {
    if (!slot || !value || inPattern() || value->getType().isNull() || !canCarry(value->getType()))
      return;
    value = originOf(value);
    for (const CapturedValue& capture : capturesOf(value))
      storeCapture(slot, capture);
    const std::optional<const ValueDecl*> holder = holderOf(value);
    const StringRef name = holder && *holder ? (*holder)->getName() : "this";
    deposit(slot, value->getType(), value->getBeginLoc(), isBound && holder ? name : "",
            isa<CXXThisExpr>(value));
    if (const ValueDecl* from = slotOf(value).declaration)
      feed(slot, from);
    // A timer's target is as good as captured.
    const auto* call = dyn_cast<CallExpr>(value);
    const FunctionDecl* maker = call ? call->getDirectCallee() : nullptr;
    for (const Expr* part : partsOf(value))
      store(slot, part, isStandard(maker, {"bind", "bind_front"}) || isOfRuntime(unit(), maker));
  }

  /// Whether the object is reached from the value through strong fields, as `a->b->c` is from `a`.
  [[nodiscard]] bool isHeldBy(const Expr* object, const Expr* value) const {
    const std::optional<const ValueDecl*> holder = holderOf(value);
    for (Slot step = slotOf(object); holder && isa_and_nonnull<FieldDecl>(step.declaration) &&
                                     ownershipOf(unit(), step.declaration) == Ownership::Strong;
         step = slotOf(step.object))
      if (holderOf(step.object) == holder)
        return true;
    return false;
  }

  void storeIn(const Slot& slot, const Expr* value) {
    store(slot.declaration, value);
    if (slot.declaration && slot.object && value && isHeldBy(slot.object, value))
      deposit(slot.declaration, originOf(value)->getType(), value->getBeginLoc(), "",
              /*isSelf=*/true);
  }

  void storeThrough(const Expr* target, const Expr* value) {
    if (inPattern() || ownershipOf(unit(), target) != Ownership::Strong)
      return;
    const Slot slot = slotOf(target);
    storeIn(slot, value);
    // What is stored through a reference is in the slot that it refers to.
    if (const auto* alias = dyn_cast_or_null<VarDecl>(slot.declaration);
        alias && alias->isLocalVarDecl() && alias->getType()->isReferenceType() && alias->hasInit())
      store(slotOf(alias->getInit()).declaration, value);
    if (slot.object && isManagedPointer(originOf(value)->getType()))
      noteDirection(slot, value);
  }

  void noteDirection(const Slot& slot, const Expr* value) {
    const auto from = holderOf(slot.object);
    const auto to = holderOf(value);
    if (!from || !to)
      return;
    const std::string key = keyOf(unit(), slot.declaration);
    directions_[{function(), *from, *to}].insert(key);
    for (const std::string& opposite : directions_[{function(), *to, *from}]) {
      classes_.opposites[key].insert(opposite);
      classes_.opposites[opposite].insert(key);
    }
  }

  Classes& classes_;
  /// The fields through which a function makes one variable's object hold another's.
  std::map<std::tuple<const Decl*, const ValueDecl*, const ValueDecl*>, std::set<std::string>>
      directions_;
};

} // namespace

void findStores(const Unit& unit, Classes& classes) { StoreFinder(unit, classes).run(); }

} // namespace arc_rewrite
