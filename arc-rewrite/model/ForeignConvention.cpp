#include "model/ForeignConvention.h"

#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/StringExtras.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Effect = ForeignConvention::Effect;
using Result = ForeignConvention::Result;

constexpr StringRef annotationPrefix = "arc.convention ";

// Each is in the order of its enumeration.
constexpr std::array<StringRef, 5> resultWords = {"", "owned", "borrowed", "floating", "casts"};
constexpr std::array<StringRef, 8> effectWords = {"",         "counts",  "clears", "assigns",
                                                  "verbatim", "unlocks", "locks",  "uninitialised"};
constexpr std::array<StringRef, 11> roleWords = {
    "",    "borrows",      "unheld", "frees", "consumes", "consumes_if_zero", "consumes_if_nonzero",
    "out", "borrowed_out", "inout",  "format"};

template <class Enum> Enum meaningOf(StringRef word, ArrayRef<StringRef> words) {
  const auto* found = llvm::find(words, word);
  return found == words.end() ? Enum() : static_cast<Enum>(found - words.begin());
}

template <class Enum> StringRef wordFor(Enum meaning, ArrayRef<StringRef> words) {
  return words[static_cast<std::size_t>(meaning)];
}

llvm::Error addRoles(ForeignConvention& convention, Role role, StringRef list) {
  for (StringRef item : llvm::split(list, ',')) {
    item = item.trim();
    unsigned position = item == "this" ? ForeignConvention::receiver : ForeignConvention::variadic;
    if (item != "this" && item != "..." && (item.getAsInteger(10, position) || position == 0))
      return llvm::createStringError("'" + item +
                                     "' is no parameter; write its number from 1, 'this' or '...'");
    if (item == "this" && role != Role::Consumes && role != Role::Borrows)
      return llvm::createStringError("'this' can only be borrowed or consumed");
    if (convention.roleAt(position) != Role::Unstated)
      return llvm::createStringError("parameter '" + item + "' is described twice");
    convention.roles.emplace_back(position, role);
  }
  return llvm::Error::success();
}

template <class Enum> llvm::Error choose(Enum& chosen, Enum meaning, ArrayRef<StringRef> words) {
  if (const Enum earlier = std::exchange(chosen, meaning); earlier != Enum())
    return llvm::createStringError("'" + wordFor(earlier, words) + "' and '" +
                                   wordFor(meaning, words) + "' exclude each other");
  return llvm::Error::success();
}

/// Takes one clause off the front of the text.
llvm::Error addClause(ForeignConvention& convention, StringRef& text) {
  const StringRef word =
      text.take_until([](char next) { return next == '(' || isWhitespace(next); });
  text = text.drop_front(word.size()).ltrim();
  if (const auto result = meaningOf<Result>(word, resultWords); result != Result::Unstated)
    return choose(convention.result, result, resultWords);
  if (const auto effect = meaningOf<Effect>(word, effectWords); effect != Effect::None)
    return choose(convention.effect, effect, effectWords);
  const auto role = meaningOf<Role>(word, roleWords);
  if (role == Role::Unstated)
    return llvm::createStringError("'" + word + "' is no word of a convention; write 'owned', " +
                                   "'borrowed', 'borrows', 'consumes(N)', 'out(N)' or the like");
  if (role == Role::Borrows && !text.starts_with("("))
    return llvm::Error::success();
  if (!text.consume_front("(") || !text.contains(')'))
    return llvm::createStringError("'" + word + "' needs parameters, as in '" + word + "(1, 2)'");
  const auto [list, rest] = text.split(')');
  text = rest.ltrim();
  return addRoles(convention, role, list);
}

/// What `*pointer`, a comma or a structured binding stands for, since they lose its names.
const Expr* sameCallableAs(const Expr* callable) {
  if (const auto* unary = dyn_cast<UnaryOperator>(callable))
    return unary->getOpcode() == UO_Deref ? unary->getSubExpr() : nullptr;
  if (const auto* binary = dyn_cast<BinaryOperator>(callable))
    return binary->isCommaOp() ? binary->getRHS() : nullptr;
  const auto* binding = dyn_cast_or_null<BindingDecl>(callable->getReferencedDeclOfCallee());
  return binding ? binding->getBinding() : nullptr;
}

} // namespace

bool consumesOnSuccess(Role role) {
  return role == Role::ConsumesIfZero || role == Role::ConsumesIfNonzero;
}
bool isOut(Role role) { return isOwnedOut(role) || role == Role::BorrowedOut; }
bool isOwnedOut(Role role) { return role == Role::Out || role == Role::InOut; }

llvm::Expected<ForeignConvention> ForeignConvention::parse(StringRef clauses) {
  ForeignConvention convention;
  for (clauses = clauses.trim(); !clauses.empty();)
    if (llvm::Error error = addClause(convention, clauses))
      return error;
  return convention;
}

std::string ForeignConvention::spelling() const {
  SmallVector<std::string, 4> words;
  for (const StringRef word : {wordFor(effect, effectWords), wordFor(result, resultWords)})
    if (!word.empty())
      words.push_back(word.str());
  for (const auto& [position, role] : roles) {
    const std::string number = position == variadic ? "..." : std::to_string(position);
    words.push_back(wordFor(role, roleWords).str() + "(" +
                    (position == receiver ? "this" : number) + ")");
  }
  return words.empty() ? "borrows" : llvm::join(words, " ");
}

Role ForeignConvention::roleAt(unsigned position) const {
  for (const auto& [described, role] : roles)
    if (described == position)
      return role;
  return position == 1 && result == Result::Cast ? Role::Unheld : Role::Unstated;
}

void attach(const Decl* declaration, const ForeignConvention& convention) {
  annotate(declaration->getCanonicalDecl(), annotationPrefix.str() + convention.spelling());
}

std::optional<ForeignConvention> conventionOn(const Decl* declaration) {
  if (declaration)
    for (const auto* attribute : declaration->getCanonicalDecl()->specific_attrs<AnnotateAttr>())
      if (StringRef text = attribute->getAnnotation();
          attribute->isImplicit() && text.consume_front(annotationPrefix))
        return llvm::cantFail(ForeignConvention::parse(text));
  return std::nullopt;
}

SmallVector<const NamedDecl*, 2> namesOfCallable(const NamedDecl* declaration, QualType type) {
  SmallVector<const NamedDecl*, 2> names;
  if (declaration)
    names.push_back(declaration);
  while (!type.isNull() && !isa_and_nonnull<FunctionDecl>(declaration)) {
    if (const auto* alias = type->getAs<TypedefType>()) {
      names.push_back(alias->getDecl());
      type = alias->desugar();
    } else {
      type = layerBelow(type);
    }
  }
  return names;
}

SmallVector<const NamedDecl*, 2> namesOfCallable(const Expr* callable) {
  callable = callable->IgnoreParenImpCasts();
  if (const Expr* same = sameCallableAs(callable))
    return namesOfCallable(same);
  return namesOfCallable(dyn_cast_or_null<NamedDecl>(callable->getReferencedDeclOfCallee()),
                         callable->getType());
}

std::optional<ForeignConvention> conventionAmong(ArrayRef<const NamedDecl*> names) {
  for (const NamedDecl* name : names)
    if (std::optional<ForeignConvention> convention = conventionOn(name))
      return convention;
  return std::nullopt;
}

std::optional<ForeignConvention> conventionOf(const Expr* expression) {
  if (const auto* construction = dyn_cast<CXXConstructExpr>(expression)) {
    const CXXConstructorDecl* constructor = construction->getConstructor();
    const InheritedConstructor inherited = constructor->getInheritedConstructor();
    return conventionOn(inherited ? inherited.getConstructor() : constructor);
  }
  if (isa<CXXNewExpr>(expression))
    return conventionOn(foreignRootOf(expression->getType()));
  const auto* call = dyn_cast<CallExpr>(expression);
  if (!call)
    return std::nullopt;
  return call->getDirectCallee() ? conventionOn(call->getDirectCallee())
                                 : conventionAmong(namesOfCallable(call->getCallee()));
}

} // namespace arc_rewrite
