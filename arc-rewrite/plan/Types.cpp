// Plans the rewriting of written types, and of the declarations that cannot stay whole around them.
#include "model/Managed.h"
#include "plan/Planners.h"
#include "plan/SpelledUses.h"
#include "plan/TypeForms.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/MapVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// A template needs a copy for each combination of its deduced pointees.
constexpr unsigned maxTwinParameters = 4;

/// Declarators, by the first token of the type name that they share.
using DeclaratorGroups = llvm::MapVector<TokenIndex, SmallVector<const NamedDecl*, 1>>;

const TypeSourceInfo* writtenTypeOf(const Decl* declaration) {
  if (const auto* alias = dyn_cast<TypedefDecl>(declaration))
    return alias->getTypeSourceInfo();
  const auto* declarator = dyn_cast<DeclaratorDecl>(declaration);
  return declarator && !isa<ParmVarDecl>(declarator) ? declarator->getTypeSourceInfo() : nullptr;
}

class GroupFinder : public DialectVisitor {
public:
  GroupFinder(const Unit& unit, DeclaratorGroups& groups) : DialectVisitor(unit), groups_(groups) {
    ShouldVisitTemplateInstantiations = false;
  }

  bool VisitNamedDecl(NamedDecl* declared) override {
    const TypeSourceInfo* written = writtenTypeOf(declared);
    if (written && !inInstantiation())
      if (const auto specifiers = findSpecifiers(unit().tokens, written->getTypeLoc()))
        groups_[specifiers->name.first].push_back(declared);
    return true;
  }

private:
  DeclaratorGroups& groups_;
};

/// Whether another parameter gives the pointee away, as `T*` and `const T&` do.
bool isDeducedElsewhere(const Decl* declaration, const TemplateTypeParmType* deduced) {
  const auto* function = dyn_cast<FunctionDecl>(declaration);
  return function && llvm::any_of(function->parameters(), [&](const ParmVarDecl* parameter) {
           const QualType pointee = parameter->getType()->getPointeeType();
           return !pointee.isNull() && !parameter->hasDefaultArg() &&
                  ASTContext::hasSameUnqualifiedType(pointee, QualType(deduced, 0));
         });
}

class TypePlanner {
public:
  TypePlanner(const Plan& plan, PlanBuilder& builder)
      : plan_(plan), unit_(plan.model.unit), builder_(builder), instantiations_(plan.model) {}

  void run() {
    for (const WrittenType& written : plan_.model.writtenTypes)
      if (!written.instantiated) {
        dropPointerHints(written);
        planConversionTrait(written);
        if (std::optional<RewriteType> rewrite = rewriteOf(plan_, instantiations_, written))
          add(written, *rewrite);
      }
    DeclaratorGroups groups;
    GroupFinder(unit_, groups).run();
    for (const auto& [name, declarators] : groups)
      if (declarators.size() > 1)
        planGroup(declarators);
    // Inner types come later, and must be nested inside.
    for (const RewriteType& rewrite : llvm::reverse(rewrites_))
      builder_.append(rewrite.specifiers.name, rewrite);
    for (const auto& [declaration, byParameter] : twins_)
      planTwins(declaration, byParameter);
  }

private:
  using ByParameter = std::map<unsigned, std::vector<RewriteType>>;

  /// An owning type cannot have these, and counting reaches an object by more than one pointer.
  void dropPointerHints(const WrittenType& written) {
    const std::optional<TokenRange> star = findQualifiedStar(unit_.tokens, written.core);
    if (!star || !isManagedPointer(written.type))
      return;
    for (TokenIndex index = star->first; index <= star->last; ++index)
      if (llvm::is_contained(
              {tok::kw_restrict, tok::kw__Nonnull, tok::kw__Nullable, tok::kw__Null_unspecified},
              unit_.tokens[index].kind))
        builder_.add(TokenRange{index, index}, DropKeyword{});
  }

  /// A definition has to repeat a declaration that is not rewritten.
  void planConversionTrait(const WrittenType& written) {
    const Decl* around = written.enclosingTemplate;
    if (written.conversionTrait.isValid() &&
        (!around || unit_.inDialect(around->getCanonicalDecl()->getLocation())))
      builder_.add(written.conversionTrait, AskOfBothForms{});
  }

  void add(const WrittenType& written, RewriteType rewrite) {
    // Declarators share their template arguments, and some declarations are reached twice.
    if (!seen_
             .insert({written.core.getLocalSourceRange(),
                      written.inDeclarator ? written.declaration->getLocation() : SourceLocation()})
             .second)
      return;
    const TemplateTypeParmType* deduced = deducedParameter(written);
    if (deduced && rewrite.star && rewrite.form == RewriteType::Form::Slot && mustDeduce(written)) {
      rewrite.form = RewriteType::Form::Strong;
      if (!isLambdaCallOperator(dyn_cast<DeclContext>(written.deducedIn))) {
        twins_[written.deducedIn][deduced->getIndex()].push_back(rewrite);
        return;
      }
    }
    if (written.inDeclarator)
      byDeclarator_[written.declaration].push_back(rewrites_.size());
    rewrites_.push_back(rewrite);
  }

  /// Whether the slot's type has to give its pointee away, which an alias would not.
  bool mustDeduce(const WrittenType& written) {
    if (written.inQualifier || written.position == Position::HeldPassing)
      return true;
    if (written.isUndeducible || isDeducedElsewhere(written.deducedIn, deducedParameter(written)))
      return false;
    if (!spelledUses_)
      spelledUses_.emplace(unit_);
    return !spelledUses_->ruleOutTwin(written);
  }

  [[nodiscard]] bool needsOwnDeclaration(const NamedDecl* declared) const {
    const auto* variable = dyn_cast<VarDecl>(declared);
    const auto isBlock = [&](std::size_t index) { return rewrites_[index].block.has_value(); };
    if (llvm::any_of(byDeclarator_.lookup(declared), isBlock))
      return true;
    // All of a `__block` variable's type goes into its specifiers.
    if (variable && isShared(variable))
      return !plan_.variables.isInStatementHead(variable) ||
             skipDecoration(writtenTypeOf(variable)->getTypeLoc()).getNextTypeLoc();
    return variable && plan_.variables.storageOf(variable) == Storage::Guarded;
  }

  /// What a declarator does to the shared specifiers.
  [[nodiscard]] std::pair<RewriteType::Form, bool> formOf(const NamedDecl* declared) const {
    const auto indices = byDeclarator_.lookup(declared);
    if (indices.empty())
      return {RewriteType::Form::Unchanged, false};
    return {rewrites_[indices.front()].form, rewrites_[indices.front()].star.has_value()};
  }

  void planGroup(ArrayRef<const NamedDecl*> group) {
    const bool agrees = llvm::all_of(group, [&](const NamedDecl* declared) {
      return !needsOwnDeclaration(declared) && formOf(declared) == formOf(group.front());
    });
    if (agrees) {
      for (const NamedDecl* declared : group.drop_front())
        for (const std::size_t index : byDeclarator_.lookup(declared))
          rewrites_[index].sharesSpecifiers = true;
    } else if (const auto* variable = dyn_cast<VarDecl>(group.front());
               variable && plan_.variables.isInStatementHead(variable)) {
      unit_.reporter.refuse(group[1]->getLocation(),
                            "these variables need different types in the output, and the head of a "
                            "statement has room for one; declare one of them before it");
    } else {
      split(group);
    }
  }

  void split(ArrayRef<const NamedDecl*> group) {
    SplitDeclaration split;
    for (const NamedDecl* declared : group) {
      const auto name = builder_.locate(declared->getLocation());
      const auto whole = builder_.locate(declared->getSourceRange());
      if (!name || !whole)
        return;
      split.declarators.push_back({name->first, endOfDeclarator(unit_.tokens, *whole)});
      for (const std::size_t index : byDeclarator_.lookup(declared))
        rewrites_[index].declarator = name->first;
    }
    const auto specifiers =
        findSpecifiers(unit_.tokens, writtenTypeOf(group.front())->getTypeLoc());
    builder_.add(specifiers->all, std::move(split));
  }

  void planTwins(const Decl* declaration, const ByParameter& byParameter) {
    if (byParameter.size() > maxTwinParameters) {
      unit_.reporter.refuse(declaration->getLocation(),
                            "this template deduces more than " + Twine(maxTwinParameters) +
                                " managed classes through slots; deduce the slots' own types");
      return;
    }
    TwinTemplate twins;
    for (unsigned chosen = 1; chosen < 1U << byParameter.size(); ++chosen) {
      twins.copies.emplace_back();
      for (const auto& [position, entry] : llvm::enumerate(byParameter))
        if (chosen >> position & 1U)
          llvm::append_range(twins.copies.back(), entry.second);
    }
    if (const std::optional<TokenRange> range = tokensOf(declaration))
      builder_.add(*range, std::move(twins));
  }

  /// From the first `template` to the closing brace or semicolon.
  [[nodiscard]] std::optional<TokenRange> tokensOf(const Decl* declaration) const {
    const TemplateDecl* described = declaration->getDescribedTemplate();
    SourceRange where = (described ? described : declaration)->getSourceRange();
    if (const auto* member = dyn_cast<DeclaratorDecl>(declaration);
        member && member->getNumTemplateParameterLists() > 0)
      where.setBegin(member->getOuterLocStart());
    std::optional<TokenRange> range = builder_.locate(where);
    const auto* function = dyn_cast<FunctionDecl>(declaration);
    if (range && !(function && function->doesThisDeclarationHaveABody()))
      range->last = endOfDeclarator(unit_.tokens, *range);
    return range;
  }

  const Plan& plan_;
  const Unit& unit_;
  PlanBuilder& builder_;
  Instantiations instantiations_;
  std::optional<SpelledUses> spelledUses_;
  std::vector<RewriteType> rewrites_;
  llvm::DenseSet<std::pair<SourceRange, SourceLocation>> seen_;
  llvm::DenseMap<const Decl*, SmallVector<std::size_t, 1>> byDeclarator_;
  llvm::MapVector<const Decl*, ByParameter> twins_;
};

} // namespace

void planTypes(const Plan& plan, PlanBuilder& builder) { TypePlanner(plan, builder).run(); }

} // namespace arc_rewrite
