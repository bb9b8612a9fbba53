// The output repeats a use's guards in the capture list, so only those that mean the same there
// count.
#include "plan/OuterUses.h"

#include "model/Managed.h"
#include "plan/Variables.h"

#include <clang/AST/ExprCXX.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool mayUseThis(const Stmt* part) {
  if (const auto* member = dyn_cast<UnresolvedMemberExpr>(part))
    return member->isImplicitAccess();
  if (const auto* member = dyn_cast<CXXDependentScopeMemberExpr>(part))
    return member->isImplicitAccess();
  return isa<CXXThisExpr>(part);
}

/// What an expression repeats for each element of a pack, or null.
Expr* expandedPattern(Stmt* part) {
  if (const auto* fold = dyn_cast<CXXFoldExpr>(part))
    return fold->getPattern();
  auto* expansion = dyn_cast<PackExpansionExpr>(part);
  return expansion ? expansion->getPattern() : nullptr;
}

class UseFinder {
public:
  UseFinder(const Unit& unit, const BlockDecl* block) : unit_(unit), block_(block) {}

  std::vector<OuterUse> find() {
    noteNames(block_);
    search(block_->getBody(), {});
    const std::optional<TokenRange> whole = unit_.tokens.rangeOf(block_->getSourceRange());
    if (!mayVary_ || !whole)
      return {};
    llvm::StringMap<unsigned> mentions;
    for (TokenIndex index = whole->first; index <= whole->last; ++index)
      ++mentions[unit_.tokens.spelling(index)];
    std::vector<OuterUse> found;
    for (const auto& [variable, uses] : uses_) {
      // Any other mention, as in `decltype`, needs the variable's type in every instantiation.
      const bool isOptional =
          !uses.isUnguarded && (!variable || (mentions.lookup(variable->getName()) == uses.count &&
                                              canBeLeftOut(variable)));
      found.push_back({variable, isOptional ? uses.guards : std::vector<UseGuards>()});
    }
    return found;
  }

private:
  struct Uses {
    std::vector<UseGuards> guards;
    unsigned count = 0;
    bool isUnguarded = false;
  };
  struct Context {
    UseGuards guards;
    bool mayBeLeftOut = false;
    /// The guards further in cannot be repeated.
    bool isOpaque = false;
  };

  void noteNames(const DeclContext* scope) {
    if (const auto* block = dyn_cast<BlockDecl>(scope))
      for (const ParmVarDecl* parameter : block->parameters())
        ownNames_.insert(parameter->getName());
    for (const Decl* declared : scope->decls()) {
      if (const auto* named = dyn_cast<NamedDecl>(declared); named && named->getIdentifier())
        ownNames_.insert(named->getName());
      usesNamespace_ |= isa<UsingDirectiveDecl>(declared);
      if (isa<BlockDecl, EnumDecl>(declared))
        noteNames(cast<DeclContext>(declared));
    }
  }

  void search(Stmt* part, Context context) {
    if (!part)
      return;
    note(part, context);
    context.isOpaque |= isa<LambdaExpr>(part);
    if (auto* nested = dyn_cast<BlockExpr>(part))
      search(nested->getBody(), context);
    const auto* choice = dyn_cast<IfStmt>(part);
    Expr* pattern = expandedPattern(part);
    for (Stmt* child : part->children()) {
      if (child && child == pattern)
        search(child, within(context, UseGuard::Kind::Expansion, packIn(pattern)));
      else if (choice && choice->isConstexpr() && child == choice->getThen())
        search(child, within(context, UseGuard::Kind::Then, choice->getCond()->getSourceRange()));
      else if (choice && choice->isConstexpr() && child == choice->getElse())
        search(child, within(context, UseGuard::Kind::Else, choice->getCond()->getSourceRange()));
      else
        search(child, context);
    }
  }

  static SourceLocation packIn(Expr* pattern) {
    SmallVector<UnexpandedParameterPack, 1> packs;
    Sema::collectUnexpandedParameterPacks(pattern, packs);
    return packs.empty() ? SourceLocation() : packs.front().second;
  }

  [[nodiscard]] Context within(Context context, UseGuard::Kind kind, SourceRange subject) const {
    const std::optional<TokenRange> range = unit_.tokens.rangeOf(subject);
    context.mayBeLeftOut = true;
    context.isOpaque |=
        !range || usesNamespace_ ||
        llvm::any_of(llvm::seq_inclusive(range->first, range->last), [&](TokenIndex each) {
          return ownNames_.contains(unit_.tokens.spelling(each));
        });
    if (!context.isOpaque)
      context.guards.push_back({kind, *range});
    return context;
  }

  void note(const Stmt* part, const Context& context) {
    if (const auto* member = dyn_cast<MemberExpr>(part))
      namesMemberTemplate_ |= member->hasExplicitTemplateArgs() && !member->hasTemplateKeyword();
    if (const auto* member = dyn_cast<UnresolvedMemberExpr>(part))
      namesMemberTemplate_ |= member->hasExplicitTemplateArgs() && !member->hasTemplateKeyword();
    const VarDecl* variable = outerVariableIn(part);
    if (!variable && !mayUseThis(part))
      return;
    Uses& uses = uses_[variable];
    ++uses.count;
    uses.isUnguarded |= context.guards.empty();
    if (uses.guards.empty() || uses.guards.back() != context.guards)
      uses.guards.push_back(context.guards);
    mayVary_ |= context.mayBeLeftOut && !(variable && variable->isParameterPack());
  }

  /// A constant needs no capture, unless an instantiation says so.
  [[nodiscard]] const VarDecl* outerVariableIn(const Stmt* part) const {
    const auto* use = dyn_cast<DeclRefExpr>(part);
    const auto* variable = use && !use->isNonOdrUse() ? dyn_cast<VarDecl>(use->getDecl()) : nullptr;
    if (!variable || !variable->hasLocalStorage() || block_->Encloses(variable->getDeclContext()))
      return nullptr;
    const bool isConstant =
        !variable->getType()->isReferenceType() && !isShared(variable) &&
        variable->mightBeUsableInConstantExpressions(unit_.context) && variable->hasInit() &&
        (variable->getInit()->isValueDependent() || variable->hasConstantInitialization());
    return isConstant ? nullptr : variable;
  }

  /// Whether it is worth leaving out, and can be. That makes its type depend on the template, and
  /// `variable.get<0>()` would then need the word `template`.
  [[nodiscard]] bool canBeLeftOut(const VarDecl* variable) const {
    const QualType type = variable->getType();
    if (type->isReferenceType() || variable->isParameterPack())
      return false;
    return type->isDependentType() ||
           (!namesMemberTemplate_ &&
            (isShared(variable) || isManagedPointer(type) || type->isRecordType()));
  }

  const Unit& unit_;
  const BlockDecl* block_;
  llvm::MapVector<const VarDecl*, Uses> uses_;
  llvm::StringSet<> ownNames_;
  bool usesNamespace_ = false;
  bool namesMemberTemplate_ = false;
  bool mayVary_ = false;
};

} // namespace

std::vector<OuterUse> findVaryingUses(const Unit& unit, const BlockDecl* pattern) {
  return UseFinder(unit, pattern).find();
}

} // namespace arc_rewrite
