// The output repeats a use's guards in the capture list, so only those that mean the same there
// count.
#include "plan/OuterUses.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "plan/Variables.h"

#include <clang/AST/ExprCXX.h>
#include <clang/Analysis/AnyCall.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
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
    if (!mayVary_)
      return {};
    std::vector<OuterUse> found;
    for (const auto& [variable, uses] : uses_) {
      const bool isPack = variable && variable->isParameterPack();
      const bool isOptional = !uses.isUnguarded && (!variable || canBeLeftOut(variable));
      found.push_back({variable, isOptional ? uses.guards : std::vector<UseGuards>(),
                       uses.isCertain || !(uses.isOpaque || isPack)});
    }
    return found;
  }

private:
  struct Uses {
    std::vector<UseGuards> guards;
    bool isUnguarded = false;
    bool isOpaque = false;
    bool isCertain = false;
  };
  struct Context {
    UseGuards guards;
    bool inBranch = false;
    bool inExpansion = false;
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
    (kind == UseGuard::Kind::Expansion ? context.inExpansion : context.inBranch) = true;
    context.isOpaque |=
        !range || usesNamespace_ ||
        llvm::any_of(llvm::seq_inclusive(range->first, range->last), [&](TokenIndex each) {
          return ownNames_.contains(unit_.tokens.spelling(each)) &&
                 !llvm::is_contained({tok::coloncolon, tok::period, tok::arrow},
                                     unit_.tokens[each - 1].kind);
        });
    if (!context.isOpaque)
      context.guards.push_back({kind, *range});
    return context;
  }

  void note(const Stmt* part, const Context& context) {
    const VarDecl* variable = outerVariableIn(part);
    if (!variable && !mayUseThis(part))
      return;
    Uses& uses = uses_[variable];
    const bool mayBeLeftOut =
        context.inBranch || (context.inExpansion && !(variable && variable->isParameterPack()));
    mayVary_ |= mayBeLeftOut;
    uses.isCertain |= !mayBeLeftOut;
    uses.isOpaque |= context.isOpaque;
    uses.isUnguarded |= context.guards.empty();
    if (uses.guards.empty() || uses.guards.back() != context.guards)
      uses.guards.push_back(context.guards);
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

  /// Whether it is worth leaving out, and can be.
  static bool canBeLeftOut(const VarDecl* variable) {
    const QualType type = variable->getType();
    return !type->isReferenceType() && !variable->isParameterPack() &&
           (type->isDependentType() || isShared(variable) || isManagedPointer(type) ||
            type->isRecordType());
  }

  const Unit& unit_;
  const BlockDecl* block_;
  llvm::MapVector<const VarDecl*, Uses> uses_;
  llvm::StringSet<> ownNames_;
  bool usesNamespace_ = false;
  bool mayVary_ = false;
};

/// What a template's variable has become around one instantiation of a block. A pack is several.
SmallVector<const VarDecl*, 1> instancesOf(const VarDecl* variable, const BlockDecl* block) {
  llvm::SmallSetVector<const VarDecl*, 1> found;
  const auto consider = [&](const Decl* each) {
    if (isa<VarDecl>(each) && each->getLocation() == variable->getLocation())
      found.insert(cast<VarDecl>(each));
  };
  for (const DeclContext* scope = block->getParent();
       scope->isFunctionOrMethod() || scope->isRecord(); scope = scope->getParent()) {
    llvm::for_each(scope->decls(), consider);
    if (const std::optional<AnyCall> function = AnyCall::forDecl(cast<Decl>(scope)))
      llvm::for_each(function->parameters(), consider);
  }
  return found.takeVector();
}

bool showsWhenHeld(const VarDecl* variable) {
  const QualType type = variable->getType();
  return !type->isReferenceType() && anyElement(type, [](QualType part) {
    const CXXRecordDecl* record = part->getAsCXXRecordDecl();
    return isManagedPointer(part) ||
           (record && record->hasDefinition() && !record->isTriviallyCopyable() &&
            !isContainer(record) &&
            !isStandard(record, {"allocator", "basic_string", "optional", "pair", "tuple"}));
  });
}

} // namespace

Wanted askInstantiations(const OuterUse& use, ArrayRef<const BlockDecl*> blocks) {
  bool isKept = false;
  bool isDropped = false;
  for (const BlockDecl* block : blocks) {
    if (!use.variable) {
      (block->capturesCXXThis() ? isKept : isDropped) = true;
      continue;
    }
    for (const VarDecl* variable : instancesOf(use.variable, block))
      (block->capturesVariable(variable) || !showsWhenHeld(variable) ? isKept : isDropped) = true;
  }
  if (!isDropped)
    return Wanted::Held;
  return isKept ? Wanted::Both : Wanted::LeftOut;
}

std::vector<OuterUse> findVaryingUses(const Unit& unit, const BlockDecl* pattern) {
  return UseFinder(unit, pattern).find();
}

} // namespace arc_rewrite
