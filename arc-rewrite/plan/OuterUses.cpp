// The output repeats a use's guards in the capture list, with the block's own declarations that
// they name. Only those that then mean the same there count.
#include "plan/OuterUses.h"

#include "model/Managed.h"
#include "model/Syntax.h"
#include "plan/PlanBuilder.h"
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

void addNamesOf(const Decl* declared, SmallVectorImpl<StringRef>& names) {
  if (const auto* named = dyn_cast<NamedDecl>(declared); named && named->getIdentifier())
    names.push_back(named->getName());
  if (const auto* whole = dyn_cast<DecompositionDecl>(declared))
    for (const BindingDecl* part : whole->bindings())
      addNamesOf(part, names);
  if (const auto* enumeration = dyn_cast<EnumDecl>(declared))
    for (const EnumConstantDecl* value : enumeration->enumerators())
      addNamesOf(value, names);
}

/// Unlike the variable of a condition or of a range-based `for`.
bool isWholeStatement(const Stmt* declaration, const Stmt* parent) {
  if (const auto* choice = dyn_cast<IfStmt>(parent))
    return declaration == choice->getInit();
  const auto* loop = dyn_cast<ForStmt>(parent);
  return loop ? declaration == loop->getInit() : isa<CompoundStmt>(parent);
}

class UseFinder {
public:
  UseFinder(const Unit& unit, const BlockDecl* block) : unit_(unit), block_(block) {}

  std::vector<OuterUse> find() {
    noteNames(block_);
    declareParameters(block_);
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

  struct Declaration {
    UseGuard guard;
    SmallVector<StringRef, 1> names;
    /// Any name could be one that it brings in.
    bool opensScope = false;
  };

  void noteNames(const DeclContext* scope) {
    if (const auto* block = dyn_cast<BlockDecl>(scope))
      for (const ParmVarDecl* parameter : block->parameters())
        ownNames_.insert(parameter->getName());
    for (const Decl* declared : scope->decls()) {
      if (const auto* named = dyn_cast<NamedDecl>(declared); named && named->getIdentifier())
        ownNames_.insert(named->getName());
      if (isa<BlockDecl, EnumDecl>(declared))
        noteNames(cast<DeclContext>(declared));
    }
  }

  void declareParameters(const BlockDecl* block) {
    for (const ParmVarDecl* parameter : block->parameters())
      if (const auto range = unit_.tokens.rangeOf(parameter->getSourceRange()))
        visible_.push_back({{UseGuard::Kind::Parameter, *range}, {parameter->getName()}});
  }

  void declareLocals(const DeclStmt* statement) {
    const std::optional<TokenRange> range = statementTokens(unit_.tokens, statement);
    if (!range)
      return;
    Declaration& declaration = visible_.emplace_back(UseGuard{UseGuard::Kind::Declaration, *range});
    for (const Decl* part : statement->decls()) {
      declaration.opensScope |= isa<UsingDirectiveDecl, UsingEnumDecl>(part);
      addNamesOf(part, declaration.names);
      if (isa<VarDecl>(part) && !statement->isSingleDecl())
        declaration.guard.variables.push_back(cast<VarDecl>(part)->getName().str());
    }
    anyPart(statement, [&](const Stmt* part) {
      const VarDecl* read = outerVariableIn(part);
      if (read && !read->getType()->isReferenceType() && !read->isParameterPack())
        declaration.guard.copies.push_back(read->getName().str());
      return false;
    });
  }

  void search(Stmt* part, Context context) {
    if (!part)
      return;
    note(part, context);
    context.isOpaque |= isa<LambdaExpr>(part);
    const std::size_t outerCount = visible_.size();
    if (auto* nested = dyn_cast<BlockExpr>(part)) {
      declareParameters(nested->getBlockDecl());
      search(nested->getBody(), context);
    }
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
      if (isa_and_nonnull<DeclStmt>(child) && isWholeStatement(child, part))
        declareLocals(cast<DeclStmt>(child));
    }
    visible_.resize(outerCount);
  }

  static SourceLocation packIn(Expr* pattern) {
    SmallVector<UnexpandedParameterPack, 1> packs;
    Sema::collectUnexpandedParameterPacks(pattern, packs);
    return packs.empty() ? SourceLocation() : packs.front().second;
  }

  [[nodiscard]] Context within(Context context, UseGuard::Kind kind, SourceRange subject) const {
    const std::optional<TokenRange> range = unit_.tokens.rangeOf(subject);
    (kind == UseGuard::Kind::Expansion ? context.inExpansion : context.inBranch) = true;
    context.isOpaque = context.isOpaque || !range || !repeatDeclarations(*range, context.guards);
    if (!context.isOpaque)
      context.guards.push_back({kind, *range});
    return context;
  }

  /// Adds those that the tokens depend on. Fails if one cannot be repeated, as a condition's
  /// cannot.
  bool repeatDeclarations(TokenRange subject, UseGuards& guards) const {
    llvm::StringSet<> wanted;
    addOwnNames(subject, wanted);
    UseGuards needed;
    for (const Declaration& declaration : llvm::reverse(visible_)) {
      const auto isWanted = [&](StringRef name) { return wanted.contains(name); };
      if (!declaration.opensScope && llvm::none_of(declaration.names, isWanted))
        continue;
      addOwnNames(declaration.guard.subject, wanted);
      for (const StringRef name : declaration.names)
        wanted.erase(name);
      if (!llvm::is_contained(guards, declaration.guard))
        needed.push_back(declaration.guard);
    }
    if (wanted.empty())
      llvm::append_range(guards, llvm::reverse(needed));
    return wanted.empty();
  }

  void addOwnNames(TokenRange range, llvm::StringSet<>& names) const {
    for (const TokenIndex index : llvm::seq_inclusive(range.first, range.last))
      if (const StringRef name = unit_.tokens.spelling(index);
          ownNames_.contains(name) &&
          !llvm::is_contained({tok::coloncolon, tok::period, tok::arrow},
                              unit_.tokens[index - 1].kind))
        names.insert(name);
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
  /// At the place that is being searched, outermost first.
  std::vector<Declaration> visible_;
  bool mayVary_ = false;
};

} // namespace

std::vector<OuterUse> findVaryingUses(const Unit& unit, const BlockDecl* pattern) {
  return UseFinder(unit, pattern).find();
}

} // namespace arc_rewrite
