// Follows each function's control flow, adding one for each call that `locks` and taking one for
// each that `unlocks`. A function is taken to start with the lock, unless it goes on to take it.
// Where paths disagree nothing is known, and nothing is refused.
#include "plan/Locks.h"

#include "check/Expressions.h"
#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"

#include <clang/Analysis/CFG.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Effect = ForeignConvention::Effect;
/// Nothing where it is not known.
using Depth = std::optional<int>;

struct Summary {
  /// What a call adds to its caller's depth.
  int change = 0;
  /// Where it counts under a lock that its caller must hold, if it does.
  SourceLocation counts = {};
};

/// What one element of the control flow does.
struct Event {
  SourceRange where = {};
  bool counts = false;
  const FunctionDecl* callee = nullptr;
  /// The variable whose scope ends.
  const VarDecl* variable = nullptr;
  const Stmt* statement = nullptr;
};

/// For each statement, the blocks that choose a handler for the `try`s around it.
llvm::DenseMap<const Stmt*, SmallVector<const CFGBlock*, 1>> handlersIn(const CFG& graph) {
  llvm::DenseMap<const Stmt*, SmallVector<const CFGBlock*, 1>> handlers;
  for (const CFGBlock* choice : graph.try_blocks())
    if (const auto* attempt = dyn_cast<CXXTryStmt>(choice->getTerminatorStmt()))
      forEachEvaluated(attempt->getTryBlock(),
                       [&](const Stmt* part) { handlers[part].push_back(choice); });
  return handlers;
}

bool changesElements(const FunctionDecl* function) {
  const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
  return (constructor && !constructor->isDefaultConstructor() &&
          !constructor->isMoveConstructor()) ||
         function->getOverloadedOperator() == OO_Equal ||
         isStandard(function,
                    {"assign", "clear", "emplace", "emplace_back", "emplace_front", "erase", "fill",
                     "insert", "insert_or_assign", "pop", "pop_back", "pop_front", "push",
                     "push_back", "push_front", "reset", "resize", "try_emplace"});
}

class LockChecker {
public:
  LockChecker(const Plan& plan, const CXXRecordDecl* root)
      : plan_(plan), unit_(plan.model.unit), root_(root),
        counted_(plan.countedExpressions(isForeignPointer)) {}

  /// Also reports what is wrong in the function, the first time that it is asked.
  Summary summaryOf(const Decl* function) {
    if (const auto [known, isNew] = summaries_.try_emplace(function); !isNew)
      return known->second;
    CFG::BuildOptions options;
    options.AddInitializers = options.AddImplicitDtors = options.AddTemporaryDtors = true;
    options.AddLifetime = options.AddCXXDefaultInitExprInCtors = true;
    const std::unique_ptr<CFG> graph =
        CFG::buildCFG(function, function->getBody(), &unit_.context, options.setAllAlwaysAdd());
    const Summary summary = graph ? judge(*graph) : Summary();
    return summaries_[function] = summary;
  }

private:
  [[nodiscard]] bool holdsCount(QualType type, Ownership ownership = Ownership::Strong) const {
    type = unit_.context.getBaseElementType(type);
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    if (!record || !record->hasDefinition())
      return ownership == Ownership::Strong && foreignRootOf(type) == root_;
    if (isStandard(record) && !record->hasTrivialDestructor())
      return involvesForeignPointer(type, root_);
    const auto inField = [&](const FieldDecl* field) {
      return holdsCount(field->getType(), ownershipOf(unit_, field));
    };
    return llvm::any_of(record->fields(), inField) ||
           llvm::any_of(record->bases(), [&](auto& base) { return holdsCount(base.getType()); });
  }

  /// Write-backs and pledges count, and are no transfers.
  [[nodiscard]] bool countsArgument(const Call& call) const {
    return llvm::any_of(call.arguments, [&](const Call::Argument& argument) {
      return (consumesOnSuccess(argument.role) || isWrittenBack(unit_, call, argument)) &&
             foreignRootOf(underlyingManagedPointer(argument.object()->getType())) == root_;
    });
  }

  [[nodiscard]] bool capturesCount(const BlockExpr* block) const {
    return llvm::any_of(capturesOf(block), [&](const CapturedValue& captured) {
      const ValueDecl* variable = captured.variable;
      return variable && !variable->hasAttr<BlocksAttr>() &&
             holdsCount(variable->getType(), ownershipOf(unit_, variable));
    });
  }

  [[nodiscard]] Event eventOf(const Expr* expression) const {
    Event event{expression->getSourceRange(),
                counted_.contains(expression) && foreignRootOf(expression->getType()) == root_};
    event.statement = expression;
    if (const auto* store = dyn_cast<BinaryOperator>(expression); store && store->isAssignmentOp())
      event.counts |= holdsCount(store->getType(), ownershipOf(unit_, store->getLHS()));
    if (isa<LambdaExpr>(expression))
      event.counts |= holdsCount(expression->getType());
    if (const auto* block = dyn_cast<BlockExpr>(expression))
      event.counts |= capturesCount(block);
    if (const auto* deletion = dyn_cast<CXXDeleteExpr>(expression))
      event.counts |= holdsCount(deletion->getDestroyedType());
    if (const std::optional<Call> call = Call::of(expression)) {
      event.callee = call->callee;
      event.counts |= countsArgument(*call);
    }
    if (const auto* method = dyn_cast_or_null<CXXMethodDecl>(event.callee))
      event.counts |= (!method->isUserProvided() || isStandard(method)) &&
                      changesElements(method) &&
                      holdsCount(unit_.context.getCanonicalTagType(method->getParent()));
    return event;
  }

  [[nodiscard]] Event eventOf(const CFGElement& element) const {
    if (const auto statement = element.getAs<CFGStmt>())
      return isa<Expr>(statement->getStmt()) ? eventOf(cast<Expr>(statement->getStmt())) : Event();
    if (const auto end = element.getAs<CFGLifetimeEnds>()) {
      const VarDecl* variable = end->getVarDecl();
      const bool isLent =
          isa<ParmVarDecl>(variable) && plan_.variables.storageOf(variable) == Storage::Plain;
      return {.where = variable->getLocation(),
              .counts = !isLent && holdsCount(variable->getType(), ownershipOf(unit_, variable)),
              .variable = variable};
    }
    if (const auto end = element.getAs<CFGAutomaticObjDtor>())
      return {.where = end->getVarDecl()->getLocation(),
              .callee = end->getDestructorDecl(unit_.context)};
    if (const auto end = element.getAs<CFGTemporaryDtor>())
      return {.where = end->getBindTemporaryExpr()->getSourceRange(),
              .callee = end->getDestructorDecl(unit_.context)};
    return {};
  }

  Summary effectOf(const FunctionDecl* callee) {
    if (const std::optional<ForeignConvention> convention = conventionOn(callee);
        convention &&
        (convention->effect == Effect::Locks || convention->effect == Effect::Unlocks)) {
      const ConventionLine* line = plan_.model.libraries.conventions.lineFor(callee);
      if (line && line->root == root_)
        return {convention->effect == Effect::Locks ? 1 : -1};
    }
    const FunctionDecl* definition = callee ? callee->getDefinition() : nullptr;
    return definition && definition->getBody() && unit_.inDialect(definition->getLocation()) &&
                   !annotationOn(definition, Annotation::Verbatim)
               ? summaryOf(definition)
               : Summary();
  }

  /// Shows each event the depth before it, and gives the depth after the last.
  Depth walk(const CFGBlock* block, Depth depth,
             llvm::function_ref<void(const Event&, int)> see = nullptr) {
    for (const CFGElement& element : *block) {
      if (!depth)
        break;
      const Event event = eventOf(element);
      if (see)
        see(event, *depth);
      *depth += effectOf(event.callee).change;
    }
    return depth;
  }

  llvm::MapVector<const CFGBlock*, Depth> depthsOnEntry(const CFG& graph) {
    llvm::MapVector<const CFGBlock*, Depth> depths;
    SmallVector<const CFGBlock*> pending;
    const auto reach = [&](const CFGBlock* next, Depth depth) {
      const auto [known, isNew] = depths.try_emplace(next, depth);
      if (!isNew && (!known->second || known->second == depth))
        return;
      known->second = isNew ? depth : std::nullopt;
      pending.push_back(next);
    };
    // A handler starts as its `try` did, since guards are destroyed on the way there.
    const auto handlers = handlersIn(graph);
    const auto reachHandlers = [&](const Event& event, int depth) {
      for (const CFGBlock* choice : handlers.lookup(event.statement))
        if (!depths.contains(choice))
          reach(choice, depth);
    };
    for (reach(&graph.getEntry(), 0); !pending.empty();) {
      const CFGBlock* block = pending.pop_back_val();
      const Depth depth = walk(block, depths[block], reachHandlers);
      for (const CFGBlock* next : block->succs())
        if (next && !block->hasNoReturnElement())
          reach(next, depth);
    }
    return depths;
  }

  Summary judge(const CFG& graph) {
    const auto depths = depthsOnEntry(graph);
    int needed = 0;
    for (const auto& [block, depth] : depths)
      walk(block, depth, [&](const Event&, int here) { needed = here > 0 ? 1 : needed; });
    Summary summary{depths.lookup(&graph.getExit()).value_or(0)};
    for (const auto& [block, depth] : depths)
      walk(block, depth, [&](const Event& event, int here) {
        const SourceLocation inner = effectOf(event.callee).counts;
        if (!event.counts && inner.isInvalid())
          return;
        if (here < needed)
          refuse(event, inner);
        else if (needed == 0 && summary.counts.isInvalid())
          summary.counts = event.counts ? event.where.getBegin() : inner;
      });
    return summary;
  }

  void refuse(const Event& event, SourceLocation inner) const {
    const std::string lock = "the lock that guards the counts of '" + usualNameOf(root_) + "'";
    if (event.variable)
      unit_.reporter.refuse(event.where, "'" + event.variable->getName() +
                                             "' would be released without " + lock +
                                             "; end its scope while the lock is held");
    else
      unit_.reporter.refuse(event.where,
                            "this would change a count without " + lock +
                                "; do it while the lock is held, or use a plain value or an "
                                "'__unsafe_unretained' variable");
    if (!event.counts)
      unit_.reporter.note(inner, "the call counts here");
  }

  const Plan& plan_;
  const Unit& unit_;
  const CXXRecordDecl* root_;
  llvm::DenseSet<const Expr*> counted_;
  llvm::DenseMap<const Decl*, Summary> summaries_;
};

class BodyFinder : public DialectVisitor {
public:
  using DialectVisitor::DialectVisitor;

  bool VisitDecl(Decl* declared) override {
    const auto* named = dyn_cast<FunctionDecl>(declared);
    if (!inPattern() && (named ? named->doesThisDeclarationHaveABody() : isa<BlockDecl>(declared)))
      bodies.push_back(declared);
    return true;
  }

  bool VisitCallExpr(CallExpr* call) override {
    const std::optional<ForeignConvention> convention = conventionOn(call->getDirectCallee());
    if (convention && convention->effect == Effect::Unlocks)
      unlocking.insert(call->getDirectCallee());
    return true;
  }

  std::vector<const Decl*> bodies;
  llvm::SmallSetVector<const FunctionDecl*, 2> unlocking;
};

} // namespace

void refuseCountingWhileUnlocked(const Plan& plan) {
  if (plan.model.libraries.types.empty())
    return;
  BodyFinder finder(plan.model.unit);
  finder.run();
  llvm::SmallPtrSet<const CXXRecordDecl*, 2> checked;
  for (const FunctionDecl* function : finder.unlocking) {
    const ConventionLine* line = plan.model.libraries.conventions.lineFor(function);
    if (!line || !checked.insert(line->root).second)
      continue;
    LockChecker checker(plan, line->root);
    for (const Decl* body : finder.bodies)
      checker.summaryOf(body);
  }
}

} // namespace arc_rewrite
