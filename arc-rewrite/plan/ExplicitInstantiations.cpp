// Plans the types in explicit instantiations of functions and variables, from their tokens. A name
// is matched by its spelling alone, which is safe because arc::Slot leaves other types as they are.
#include "model/Managed.h"
#include "plan/Planners.h"

#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/StringSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

struct Names : DialectVisitor {
  using DialectVisitor::DialectVisitor;

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->getIdentifier() && isManagedClass(record))
      classes.insert(record->getName());
    return true;
  }
  bool VisitTypedefNameDecl(TypedefNameDecl* alias) override {
    if (isManagedPointer(alias->getUnderlyingType()))
      pointers.insert(alias->getName());
    else if (isManagedClass(alias->getUnderlyingType()))
      classes.insert(alias->getName());
    return true;
  }
  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (isTemplateExplicitInstantiationOrSpecialization(function->getTemplateSpecializationKind()))
      functions.push_back(function);
    return true;
  }

  llvm::StringSet<> classes{"Object", "Number", "String"};
  llvm::StringSet<> pointers{"id"};
  std::vector<const FunctionDecl*> functions;
};

int depthChange(tok::TokenKind kind, tok::TokenKind opening, tok::TokenKind closing) {
  return static_cast<int>(kind == opening) - static_cast<int>(kind == closing);
}

/// A managed pointer type among the tokens.
struct Mention {
  RewriteType rewrite;
  TokenIndex last = 0;
};

class InstantiationPlanner {
public:
  InstantiationPlanner(const Plan& plan, PlanBuilder& builder, const Names& names, TokenRange range)
      : plan_(plan), tokens_(plan.model.unit.tokens), builder_(builder), names_(names),
        range_(range) {}

  void run() {
    const std::optional<TokenIndex> parameters = findParameterList();
    const FunctionDecl* function = parameters ? findFunction(*parameters) : nullptr;
    unsigned parameter = 0;
    forEachToken([&](TokenIndex index, int angles, int parentheses) {
      const bool isOwn = angles == 0 && parentheses == (parameters && index > *parameters ? 1 : 0);
      parameter += isOwn && tokens_[index].kind == tok::comma ? 1 : 0;
      const std::optional<Mention> mention = mentionAt(index);
      if (!mention)
        return;
      const ParmVarDecl* declared =
          function && index > *parameters ? function->getParamDecl(parameter) : nullptr;
      if (angles > 0 || (isOwn && isOwning(*mention, function, declared)))
        builder_.append(mention->rewrite.specifiers.name, mention->rewrite);
    });
  }

private:
  void forEachToken(llvm::function_ref<void(TokenIndex, int angles, int parentheses)> visit) const {
    int angles = 0;
    int parentheses = 0;
    for (TokenIndex index = range_.first; index < range_.last; ++index) {
      visit(index, angles, parentheses);
      const tok::TokenKind kind = tokens_[index].kind;
      if (tokens_[index - 1].kind == tok::kw_operator)
        continue;
      angles += depthChange(kind, tok::less, tok::greater);
      parentheses += depthChange(kind, tok::l_paren, tok::r_paren);
    }
  }

  [[nodiscard]] std::optional<TokenIndex> findParameterList() const {
    std::optional<TokenIndex> opening;
    forEachToken([&](TokenIndex index, int angles, int parentheses) {
      if (!opening && angles == 0 && parentheses <= 0 && tokens_[index].kind == tok::l_paren &&
          tokens_[index - 1].kind != tok::kw_operator)
        opening = index;
    });
    return opening;
  }

  /// Any instantiation of the same template will do, since conventions come from the template.
  [[nodiscard]] const FunctionDecl* findFunction(TokenIndex parameters) const {
    llvm::StringSet<> words;
    unsigned count = tokens_[parameters + 1].kind == tok::r_paren ? 0 : 1;
    forEachToken([&](TokenIndex index, int angles, int parentheses) {
      if (angles == 0 && index < parameters)
        words.insert(tokens_.spelling(index));
      count += angles == 0 && parentheses == 1 && tokens_[index].kind == tok::comma ? 1 : 0;
    });
    const auto found = llvm::find_if(names_.functions, [&](const FunctionDecl* function) {
      const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
      const NamedDecl* named = constructor ? cast<NamedDecl>(constructor->getParent()) : function;
      return function->getNumParams() == count &&
             words.contains(named->getIdentifier() ? named->getName() : "operator");
    });
    return found == names_.functions.end() ? nullptr : *found;
  }

  [[nodiscard]] TokenIndex skipQualifiers(TokenIndex index, int step) const {
    while (tokens_[index].kind == tok::kw_const || isOwnershipQualifier(tokens_[index].keyword))
      index += step;
    return index;
  }

  /// With its scope before it and its template arguments after it.
  [[nodiscard]] TokenRange nameAround(TokenIndex identifier) const {
    TokenRange name{identifier, identifier};
    while (tokens_[name.first - 1].kind == tok::coloncolon)
      name.first -= tokens_[name.first - 2].kind == tok::identifier ? 2 : 1;
    for (int angles = 0;
         name.last < range_.last && (angles > 0 || tokens_[name.last + 1].kind == tok::less);)
      angles += depthChange(tokens_[++name.last].kind, tok::less, tok::greater);
    return name;
  }

  [[nodiscard]] std::optional<Mention> mentionAt(TokenIndex index) const {
    const StringRef word = tokens_[index].kind == tok::identifier ? tokens_.spelling(index) : "";
    const bool isPointer = names_.pointers.contains(word);
    if (!isPointer && !names_.classes.contains(word))
      return std::nullopt;
    const TokenRange name = nameAround(index);
    const TokenRange all{skipQualifiers(name.first - 1, -1) + 1,
                         skipQualifiers(name.last + 1, 1) - 1};
    Mention mention{{.form = RewriteType::Form::Slot, .specifiers = {name, all}}, all.last};
    if (!isPointer) {
      if (tokens_[all.last + 1].kind != tok::star)
        return std::nullopt;
      mention.rewrite.star = all.last + 1;
      mention.last = skipQualifiers(all.last + 2, 1) - 1;
    }
    for (TokenIndex each = all.first; each <= mention.last; ++each) {
      const Keyword keyword = name.contains({each, each}) ? Keyword::None : tokens_[each].keyword;
      if (keyword == Keyword::Unretained || keyword == Keyword::Autoreleasing)
        return std::nullopt;
      if (keyword == Keyword::Weak)
        mention.rewrite.form = RewriteType::Form::Weak;
    }
    return mention;
  }

  [[nodiscard]] bool isOwning(const Mention& mention, const FunctionDecl* function,
                              const ParmVarDecl* parameter) const {
    const Model& model = plan_.model;
    if (llvm::is_contained({tok::star, tok::amp, tok::ampamp}, tokens_[mention.last + 1].kind))
      return !parameter || ownershipOf(model.unit, parameter) != Ownership::Autoreleasing;
    return !function || (parameter ? model.conventions.parameter(parameter)
                                   : model.conventions.result(function)) == Passing::Held;
  }

  const Plan& plan_;
  const TokenStream& tokens_;
  PlanBuilder& builder_;
  const Names& names_;
  TokenRange range_;
};

} // namespace

void planExplicitInstantiations(const Plan& plan, PlanBuilder& builder) {
  if (plan.model.explicitInstantiations.empty())
    return;
  Names names(plan.model.unit);
  names.run();
  for (const TokenRange range : plan.model.explicitInstantiations)
    InstantiationPlanner(plan, builder, names, range).run();
}

} // namespace arc_rewrite
