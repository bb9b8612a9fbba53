// Warns of a block or lambda that is stored in an object which it holds, so that neither can die.
#include "check/Expressions.h"
#include "check/ObjectPath.h"
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Keeping.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Syntax.h"

#include <clang/AST/Attr.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// A value that the object named by `holder` keeps.
struct Store {
  const Expr* holder;
  const Expr* value;
};

class RetainCycles : public CodeRule {
public:
  RetainCycles(const Model& model, Findings& findings)
      : CodeRule(model, findings), paths_(model.unit) {}

  bool VisitExpr(Expr* expression) override {
    if (const std::optional<Store> assignment = asAssignment(expression)) {
      paths_.noteAssignment(assignment->holder);
      if (const VarDecl* variable = variableOf(assignment->holder))
        lastAssignments_[variable] = expression;
    }
    if (isa<BinaryOperator, CXXOperatorCallExpr, CXXMemberCallExpr>(expression) && !inPattern())
      candidates_.emplace_back(expression, declaration());
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (variable->hasAttr<BlocksAttr>() && variable->hasInit() && !inPattern())
      sharedVariables_.emplace_back(variable, declaration());
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    if (field->getInClassInitializer())
      checkInitialiser(field, field->getInClassInitializer(), field->getLocation());
    return true;
  }

  bool VisitCXXConstructorDecl(CXXConstructorDecl* constructor) override {
    for (const CXXCtorInitializer* each : constructor->inits())
      if (each->isWritten() && each->isAnyMemberInitializer())
        checkInitialiser(each->getAnyMember(), each->getInit(), each->getMemberLocation());
    return true;
  }

private:
  /// Which variables keep their first value is known only after the walk.
  void finish() override {
    const auto hasClosure = [&](const Expr* value) { return !closuresIn(value).empty(); };
    for (const auto& [expression, context] : candidates_)
      for (const Store& store : storesIn(expression, hasClosure)) {
        const std::optional<ObjectPath> holder = paths_.pathOf(store.holder);
        const VarDecl* variable = variableOf(originOf(store.holder));
        if (variable && variable->hasAttr<BlocksAttr>() &&
            !isManagedClass(variable->getType()->getPointeeType()))
          checkSharedStore(variable, store.value, expression->getExprLoc(), context);
        else if (holder)
          checkStore(*holder, store.value, expression->getExprLoc(), context);
      }
    for (const auto& [variable, context] : sharedVariables_)
      checkSharedStore(variable, variable->getInit(), variable->getLocation(), context);
  }

  /// The blocks and lambdas that a value is, may be, or has among its elements.
  SmallVector<const Expr*, 1> closuresIn(const Expr* value) const {
    SmallVector<const Expr*, 1> closures;
    llvm::SmallSetVector<const Expr*, 4> parts;
    parts.insert(paths_.sourceOf(value));
    for (unsigned next = 0; next < parts.size(); ++next) {
      if (isa<BlockExpr, LambdaExpr>(parts[next]))
        closures.push_back(parts[next]);
      for (const Expr* part : keptPartsOf(parts[next]))
        parts.insert(paths_.sourceOf(part));
    }
    return closures;
  }

  SmallVector<const Expr*, 2> keptPartsOf(const Expr* value) const {
    if (const auto* choice = dyn_cast<ConditionalOperator>(value))
      return {choice->getTrueExpr(), choice->getFalseExpr()};
    if (const auto* list = dyn_cast<CXXStdInitializerListExpr>(value))
      return {list->getSubExpr()};
    if (const auto* made = dyn_cast<CXXConstructExpr>(value);
        made && isStandard(made->getConstructor()) &&
        !isStandard(made->getConstructor()->getParent(), {"thread", "jthread"}))
      return SmallVector<const Expr*, 2>(made->arguments());
    const auto* list = dyn_cast<InitListExpr>(value);
    const CXXRecordDecl* record = list ? list->getType()->getAsCXXRecordDecl() : nullptr;
    const auto isStrong = [&](const FieldDecl* field) {
      return ownershipOf(unit(), field) == Ownership::Strong;
    };
    if (!list || (record && !llvm::all_of(record->fields(), isStrong)))
      return {};
    return SmallVector<const Expr*, 2>(list->inits());
  }

  static std::optional<Store> asAssignment(const Stmt* statement) {
    if (const auto* plain = dyn_cast<BinaryOperator>(statement); plain && plain->isAssignmentOp())
      return Store{plain->getLHS(), plain->getRHS()};
    if (const auto* call = dyn_cast<CXXOperatorCallExpr>(statement); call && call->isAssignmentOp())
      return Store{call->getArg(0), call->getArg(1)};
    return std::nullopt;
  }

  /// The stores of wanted values that the statement itself makes.
  SmallVector<Store, 1> storesIn(const Stmt* statement,
                                 llvm::function_ref<bool(const Expr*)> wanted) {
    SmallVector<Store, 1> stores;
    if (const std::optional<Store> assignment = asAssignment(statement)) {
      const auto* use = dyn_cast<DeclRefExpr>(originOf(assignment->holder));
      if ((!use || use->getDecl()->hasAttr<BlocksAttr>()) && wanted(assignment->value))
        stores.push_back(*assignment);
    } else if (const auto* member = dyn_cast<CXXMemberCallExpr>(statement);
               member && member->getDirectCallee()) {
      const Call call = *Call::of(member);
      for (const Call::Argument& argument : call.arguments)
        if (argument.parameter && wanted(argument.value) && keeps(call.callee, argument.parameter))
          stores.push_back({call.receiver, argument.value});
    }
    return stores;
  }

  /// Whether the member function stores the parameter in its own object.
  bool keeps(const FunctionDecl* method, const ParmVarDecl* parameter) {
    const FunctionDecl* definition = method->getDefinition();
    if (isStandard(method))
      return insertsElement(method);
    if (!definition || method->isPureVirtual())
      return isNamedAsSetter(method);
    parameter = inDefinition(parameter);
    if (const auto [known, isNew] = kept_.try_emplace(parameter, false); !isNew)
      return known->second;
    const auto isParameter = [&](const Expr* value) {
      const auto* use = dyn_cast<DeclRefExpr>(paths_.sourceOf(value));
      return use && use->getDecl() == parameter;
    };
    bool found = false;
    forEachEvaluated(definition->getBody(), [&](const Stmt* statement) {
      for (const Store& store : storesIn(statement, isParameter))
        if (const std::optional<ObjectPath> holder = paths_.pathOf(store.holder))
          found |= !holder->root;
    });
    return kept_[parameter] = found;
  }

  void checkInitialiser(const FieldDecl* field, const Expr* value, SourceLocation store) {
    if (!inPattern() && ownershipOf(unit(), field) == Ownership::Strong)
      checkStore({nullptr, {field}}, value, store, declaration());
  }

  void checkStore(const ObjectPath& holder, const Expr* value, SourceLocation store,
                  const Decl* context) {
    for (const Expr* closure : closuresIn(value))
      checkClosure(holder, closure, store, context);
  }

  /// A block holds each `__block` variable that it uses. A later assignment may end that cycle.
  void checkSharedStore(const VarDecl* variable, const Expr* value, SourceLocation store,
                        const Decl* context) {
    const Expr* last = lastAssignments_.lookup(variable);
    if (ownershipOf(unit(), variable) != Ownership::Strong || (last && last->getExprLoc() != store))
      return;
    for (const Expr* closure : closuresIn(value))
      for (const CapturedValue& capture : capturesOf(closure))
        if (capture.variable == variable)
          findings()
              .warn(Warning::RetainCycle, capture.where,
                    "capturing '" + variable->getName() +
                        "' makes a cycle, so the block would never die",
                    context)
              .note(store, "the block is stored here, in the variable that it holds")
              .note(variable->getLocation(),
                    "make this '__weak' and hold the block elsewhere, or clear it when it is done");
  }

  void checkClosure(const ObjectPath& holder, const Expr* closure, SourceLocation store,
                    const Decl* context) {
    for (const CapturedValue& capture : capturesOf(closure)) {
      const ValueDecl* variable = capture.variable;
      const bool holds = variable ? isManagedPointer(variable->getType().getNonReferenceType()) &&
                                        ownershipOf(unit(), variable) == Ownership::Strong
                                  : isInManagedClass(context);
      if (holds && !breaksCycle(closure, variable) &&
          (variable ? paths_.pathOf(variable) : ObjectPath{}).leadsTo(holder)) {
        warn(capture, store, context);
        return;
      }
    }
  }

  /// Whether the block lets go by assigning to the `__block` variable that it captured.
  static bool breaksCycle(const Expr* closure, const ValueDecl* variable) {
    const auto* block = dyn_cast<BlockExpr>(closure);
    bool assigns = false;
    if (block && variable)
      forEachEvaluated(block->getBody(), [&](const Stmt* statement) {
        const std::optional<Store> store = asAssignment(statement);
        const auto* use = store ? dyn_cast<DeclRefExpr>(store->holder->IgnoreParens()) : nullptr;
        assigns |= use && use->getDecl() == variable;
      });
    return assigns;
  }

  static bool isInManagedClass(const Decl* context) {
    for (; context; context = cast_or_null<Decl>(context->getDeclContext()))
      if (const auto* record = dyn_cast<CXXRecordDecl>(context); record && !record->isLambda())
        return isManagedClass(record);
    return false;
  }

  void warn(const CapturedValue& capture, SourceLocation store, const Decl* context) {
    const StringRef name = capture.variable ? capture.variable->getName() : "this";
    findings()
        .warn(Warning::RetainCycle, capture.where,
              "capturing '" + name + "' strongly makes a cycle, so the object would never die",
              context)
        .note(store, "the closure is stored here, in an object that '" + name + "' holds")
        .note(capture.where, "capture '__weak auto weak = " + name +
                                 ";' instead, and begin the closure with 'auto strong = weak; if "
                                 "(!strong) return;'");
  }

  PathFinder paths_;
  std::vector<std::pair<const Expr*, const Decl*>> candidates_;
  std::vector<std::pair<const VarDecl*, const Decl*>> sharedVariables_;
  llvm::DenseMap<const VarDecl*, const Expr*> lastAssignments_;
  llvm::DenseMap<const ParmVarDecl*, bool> kept_;
};

} // namespace

std::unique_ptr<Rule> ruleForRetainCycles(const Model& model, Findings& findings) {
  return std::make_unique<RetainCycles>(model, findings);
}

} // namespace arc_rewrite
