// Explains how variables end: by a guard, or by their owning types.
#include "explain/Counting.h"
#include "explain/Explainers.h"
#include "explain/Wording.h"
#include "model/DialectVisitor.h"
#include "model/HeldSlots.h"
#include "model/Managed.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = Remark::Kind;
using Status = Remark::Status;

/// By variable, the tokens at which it is moved from for good.
using Moves = std::multimap<SourceLocation, TokenIndex>;

class MoveFinder : public DialectVisitor {
public:
  MoveFinder(const Drafts& drafts, Moves& moves) : DialectVisitor(drafts.unit()), moves_(moves) {
    drafts.forEach<Transfer>([&](const Operation&, const Transfer& transfer) {
      if (transfer.source == Source::Expiring)
        add(transfer.flows.front()->expression);
    });
  }

  /// C++ itself moves a container or struct that is returned by name.
  bool VisitReturnStmt(ReturnStmt* statement) override {
    if (const Expr* value = statement->getRetValue();
        value && value->isPRValue() && value->getType()->isRecordType())
      if (const Expr* name = value->IgnoreUnlessSpelledInSource(); name->getType()->isRecordType())
        add(name);
    return true;
  }

private:
  void add(const Expr* use) {
    const std::optional<TokenIndex> token = unit().tokens.indexOf(use->getEndLoc());
    if (const VarDecl* variable = variableOf(use); variable && token)
      moves_.emplace(variable->getLocation(), *token);
  }

  Moves& moves_;
};

class VariableExplainer : public DialectVisitor {
public:
  explicit VariableExplainer(Drafts& drafts) : DialectVisitor(drafts.unit()), drafts_(drafts) {
    MoveFinder(drafts, moves_).run();
    drafts.forEach<ReleaseInOrder>([&](const Operation& operation, const ReleaseInOrder& release) {
      releasesInOrder_.emplace(operation.range.first, &release);
    });
  }

  bool VisitVarDecl(VarDecl* variable) override {
    const std::optional<TokenIndex> name = unit().tokens.indexOf(variable->getLocation());
    if (!name || !variable->getTypeSourceInfo() ||
        variable->isThisDeclarationADefinition() == VarDecl::DeclarationOnly)
      return true;
    if (isShared(variable))
      addShared(variable, *name);
    const Storage storage = isManagedPointer(variable->getType())
                                ? drafts_.plan().variables.storageOf(variable)
                                : Storage::Owning;
    if (storage == Storage::Guarded)
      addGuarded(variable, *name);
    else if (storage == Storage::Owning)
      addOwning(variable, *name);
    return true;
  }

  bool VisitCXXForRangeStmt(CXXForRangeStmt* loop) override {
    if (const std::optional<TokenIndex> end = unit().tokens.indexOf(loop->getRParenLoc()))
      loopHeadEnds_[loop->getLoopVariable()] = *end;
    return true;
  }

private:
  [[nodiscard]] Moments exitsOf(const VarDecl* variable, TokenRange lifetime) const {
    Moments moments = drafts_.exits().from(lifetime);
    for (const auto& [location, given] :
         llvm::make_range(moves_.equal_range(variable->getLocation())))
      if (auto* next = llvm::partition_point(
              moments, [&, given = given](const Moment& each) { return each.after < given; });
          next != moments.end())
        next->findsNil = true;
    return moments;
  }

  void addShared(const VarDecl* variable, TokenIndex name) {
    const Operation* planned = drafts_.find<SharedVariable>(only(name));
    drafts_.add({.kind = Kind::Share,
                 .subject = only(name),
                 .reason = asCode(variable) + " lives on the heap, where blocks can share it",
                 .anchor = anchorOf(variable),
                 .removedBecause =
                     planned ? std::get<SharedVariable>(planned->action).onStackBecause : nullptr});
  }

  void addGuarded(const VarDecl* variable, TokenIndex name) {
    const auto lifetime = drafts_.outline().lifetimeOf(variable);
    const auto declaration = unit().tokens.rangeOf(variable->getSourceRange());
    if (!lifetime || !declaration || variable->isCXXForRangeDecl())
      return;
    const TokenRange end = only(endOfDeclarator(unit().tokens, *declaration));
    if (const Operation* guard = drafts_.find<ReleaseAtExit>(end))
      drafts_.add({.kind = Kind::Release,
                   .subject = only(name),
                   .reason = goesOutOfScope(asCode(variable)),
                   .moments = exitsOf(variable, *lifetime),
                   .anchor = end,
                   .removedBecause = guard->removedBecause});
  }

  [[nodiscard]] std::optional<TokenRange> anchorOf(const VarDecl* variable) const {
    const auto specifiers =
        findSpecifiers(unit().tokens, variable->getTypeSourceInfo()->getTypeLoc());
    return specifiers ? std::optional(specifiers->name) : std::nullopt;
  }

  [[nodiscard]] const char* whyPlain(const VarDecl* variable) const {
    const std::optional<TokenRange> type = anchorOf(variable);
    const Operation* planned = type ? drafts_.find<RewriteType>(*type) : nullptr;
    if (planned && planned->removedBecause)
      return planned->removedBecause;
    // An `auto` needs no new type. It is plain if its initialiser no longer gives an owning one.
    const auto value =
        variable->hasInit() && isManagedPointer(variable->getType())
            ? unit().tokens.rangeOf(variable->getInit()->IgnoreParenImpCasts()->getSourceRange())
            : std::nullopt;
    const Operation* initialiser = value ? drafts_.find<Transfer>(*value) : nullptr;
    const auto* transfer = initialiser ? &std::get<Transfer>(initialiser->action) : nullptr;
    return transfer && transfer->use == Use::Value ? whyRevised(*transfer) : nullptr;
  }

  [[nodiscard]] std::optional<TokenRange> lifetimeOf(const VarDecl* variable) const {
    if (!isa<ParmVarDecl>(variable))
      return drafts_.outline().lifetimeOf(variable);
    const auto* owner = dyn_cast<FunctionDecl>(variable->getDeclContext());
    const bool isDefined =
        owner ? owner->doesThisDeclarationHaveABody() : isa<BlockDecl>(variable->getDeclContext());
    const Stmt* body = isDefined ? cast<Decl>(variable->getDeclContext())->getBody() : nullptr;
    return body ? unit().tokens.rangeOf(body->getSourceRange()) : std::nullopt;
  }

  /// A reference has none, unless it is bound to a temporary.
  [[nodiscard]] SmallVector<Ownership, 2> ownershipsEndingWith(const VarDecl* variable) const {
    const Expr* value = isa<ParmVarDecl>(variable) ? nullptr : variable->getInit();
    if (const auto* full = dyn_cast_or_null<FullExpr>(value))
      value = full->getSubExpr();
    return isa_and_nonnull<MaterializeTemporaryExpr>(value)
               ? countedOwnershipsIn(unit(), value->getType())
               : countedOwnershipsIn(unit(), variable);
  }

  /// It is shown at the name, after what the initialiser does.
  [[nodiscard]] Moments endOfStatic(const VarDecl* variable, TokenIndex name) const {
    const TokenIndex end = unit().tokens.indexOf(variable->getEndLoc()).value_or(name);
    return {{name, end, Moment::Phase::Result}};
  }

  /// Where the output has a call that releases this static.
  [[nodiscard]] std::optional<TokenRange> releaseInOrderOf(const VarDecl* variable,
                                                           TokenIndex name) const {
    const auto next = releasesInOrder_.lower_bound(name);
    if (next == releasesInOrder_.end() || !drafts_.find<InitialiseEarly>(only(name)) ||
        !llvm::is_contained(next->second->names, variable->getName()))
      return std::nullopt;
    return only(next->first);
  }

  void addOwning(const VarDecl* variable, TokenIndex name) {
    const std::optional<TokenRange> lifetime = lifetimeOf(variable);
    const bool isNamed = variable->getIdentifier() || isa<DecompositionDecl>(variable);
    if (inPattern() || !isNamed || (!lifetime && variable->hasLocalStorage()))
      return;
    const std::optional<TokenRange> call = releaseInOrderOf(variable, name);
    for (const Ownership ownership : ownershipsEndingWith(variable))
      drafts_.add({.kind = ownership == Ownership::Weak ? Kind::WeakEnd : Kind::Release,
                   .status = call ? Status::Inserted : Status::Implied,
                   .subject = only(name),
                   .reason = describeEnd(variable, ownership) +
                             (call ? ", in its turn, though it is initialised early" : ""),
                   .moments = lifetime ? exitsOf(variable, *lifetime) : endOfStatic(variable, name),
                   .anchor = call ? call : anchorOf(variable),
                   .madeAt = loopHeadEnds_.lookup(variable),
                   .removedBecause = whyPlain(variable),
                   .onlyIfManaged = drafts_.plan().variables.isDependent(variable) &&
                                    isManagedPointer(variable->getType())});
  }

  [[nodiscard]] std::string describeEnd(const VarDecl* variable, Ownership ownership) const {
    std::string text = goesOutOfScope(asCode(variable));
    if (!variable->hasLocalStorage())
      text = describeSlot(unit(), variable) + " ends with the " +
             (variable->getTLSKind() == VarDecl::TLS_None ? "program" : "thread");
    else if (isShared(variable))
      return text + ", and ends with the last block that shares it";
    else if (isa<ParmVarDecl>(variable))
      text.insert(0, "the parameter ");
    return text + describeContents(variable->getType(), ownership);
  }

  Drafts& drafts_;
  Moves moves_;
  llvm::DenseMap<const VarDecl*, TokenIndex> loopHeadEnds_;
  std::map<TokenIndex, const ReleaseInOrder*> releasesInOrder_;
};

} // namespace

void explainVariables(Drafts& drafts) { VariableExplainer(drafts).run(); }

} // namespace arc_rewrite
