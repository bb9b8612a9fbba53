#include "model/ConventionTable.h"

#include "model/CountedTypes.h"
#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringExtras.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// How many alternatives the braces of one pattern may spell.
constexpr std::size_t maxAlternatives = 1024;

/// ARC_CONVENTIONS is `static_assert(arc::conventions<Root>(lines...))`.
const CallExpr* conventionsIn(const Decl* declaration) {
  const auto* assertion = dyn_cast<StaticAssertDecl>(declaration);
  const auto* call =
      assertion ? dyn_cast<CallExpr>(assertion->getAssertExpr()->IgnoreImplicit()) : nullptr;
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  return callee && isInRuntimeNamespace(callee) && callee->getNameAsString() == "conventions"
             ? call
             : nullptr;
}

SmallVector<QualType> passedTypes(const FunctionProtoType* signature) {
  SmallVector<QualType> types;
  if (signature) {
    types.push_back(signature->getReturnType());
    llvm::append_range(types, signature->param_types());
  }
  return types;
}

bool mentions(const NamedDecl* declaration, const CXXRecordDecl* root) {
  const auto* method = dyn_cast<CXXMethodDecl>(declaration);
  return (method && foreignRootOf(method->getParent()) == root) ||
         llvm::any_of(passedTypes(signatureOf(declaration)), [&](QualType type) {
           return foreignRootOf(underlyingManagedPointer(type)) == root;
         });
}

} // namespace

void ConventionTable::read(const Unit& unit) {
  readScope(unit, unit.context.getTranslationUnitDecl());
}

void ConventionTable::readScope(const Unit& unit, const DeclContext* scope) {
  for (const Decl* declaration : scope->noload_decls()) {
    if (isa<NamespaceDecl, LinkageSpecDecl>(declaration))
      readScope(unit, cast<DeclContext>(declaration));
    const CallExpr* call = conventionsIn(declaration);
    if (!call)
      continue;
    const QualType type =
        call->getDirectCallee()->getTemplateSpecializationArgs()->get(0).getAsType();
    const CXXRecordDecl* root = foreignRootOf(type->getAsCXXRecordDecl());
    for (const Expr* argument : call->arguments()) {
      const auto* text = dyn_cast<StringLiteral>(argument->IgnoreParenImpCasts());
      if (llvm::Error error = readLine(text, root))
        unit.reporter.refuse(argument->getSourceRange(), toString(std::move(error)));
    }
  }
}

llvm::Error ConventionTable::readLine(const StringLiteral* text, const CXXRecordDecl* root) {
  if (!root)
    return llvm::createStringError("conventions are for a type that ARC_COUNTED has declared");
  const auto [clauses, names] = (text && text->isOrdinary() ? text->getString() : "").split(':');
  if (clauses.trim().empty() || names.trim().empty() || names.starts_with(":"))
    return llvm::createStringError("a convention is a string literal with words, a colon and "
                                   "names, such as \"owned: make_thing copy_*\"");
  llvm::Expected<ForeignConvention> convention = ForeignConvention::parse(clauses);
  if (!convention)
    return convention.takeError();
  const ConventionLine& line = lines_.emplace_back(*convention, root, text->getBeginLoc());
  SmallVector<StringRef> each;
  llvm::SplitString(names, each);
  for (const StringRef name : each)
    if (llvm::Error error = addName(name, line))
      return error;
  return llvm::Error::success();
}

llvm::Error ConventionTable::addName(StringRef name, const ConventionLine& line) {
  if (name == "new") {
    names_[conventionName(line.root)] = &line;
  } else if (name.find_first_of("*?[{") == StringRef::npos || name.contains("::operator")) {
    names_[name] = &line;
  } else if (auto pattern = llvm::GlobPattern::create(name, maxAlternatives)) {
    patterns_.emplace_back(std::move(*pattern), &line);
  } else {
    return llvm::createStringError("'" + name +
                                   "' is no pattern: " + toString(pattern.takeError()));
  }
  return llvm::Error::success();
}

const ConventionLine* ConventionTable::lineNaming(const NamedDecl* declaration) const {
  return names_.lookup(conventionName(declaration));
}

const ConventionLine* ConventionTable::lineFor(const NamedDecl* declaration) const {
  const std::string name = conventionName(declaration);
  if (const ConventionLine* line = names_.lookup(name))
    return line;
  for (const auto& [pattern, line] : llvm::reverse(patterns_))
    if (pattern.match(name) && mentions(declaration, line->root))
      return line;
  return nullptr;
}

ConventionTable::MacroUse
ConventionTable::macroAround(const Unit& unit, SourceLocation location,
                             bool (*isWanted)(const ForeignConvention&)) const {
  const SourceManager& sources = unit.sources;
  MacroUse outermost;
  for (; location.isMacroID(); location = sources.getImmediateMacroCallerLoc(location)) {
    // An argument belongs to whoever wrote it, and not to the macro that it was given to.
    if (sources.isMacroArgExpansion(location))
      continue;
    const StringRef name =
        Lexer::getImmediateMacroName(location, sources, unit.context.getLangOpts());
    if (const ConventionLine* line = names_.lookup(name); line && isWanted(line->convention))
      outermost = {line, sources.getImmediateExpansionRange(location), name};
  }
  return outermost;
}

std::string conventionName(const NamedDecl* declaration) {
  const auto* record = dyn_cast<CXXRecordDecl>(declaration);
  if (record && record->isCLike() && !record->isCXXClassMember())
    return usualNameOf(record);
  const DeclContext* scope = declaration->getDeclContext();
  while (scope->isTransparentContext() || scope->isInlineNamespace() ||
         (isa<NamespaceDecl>(scope) && cast<NamespaceDecl>(scope)->isAnonymousNamespace()))
    scope = scope->getParent();
  const auto* outer = dyn_cast<NamedDecl>(scope);
  std::string name = isa<CXXConstructorDecl>(declaration) ? outer->getName().str()
                                                          : declaration->getNameAsString();
  llvm::erase(name, ' '); // As in `operator bool`. Spaces separate names.
  return outer ? conventionName(outer) + "::" + name : name;
}

const FunctionProtoType* signatureOf(QualType callable) {
  if (!callable.isNull() && callable->isFunctionPointerType())
    callable = callable->getPointeeType();
  return callable.isNull() ? nullptr : callable->getAs<FunctionProtoType>();
}

const FunctionProtoType* signatureOf(const NamedDecl* declaration) {
  if (const auto* alias = dyn_cast<TypedefNameDecl>(declaration))
    return signatureOf(alias->getUnderlyingType());
  const auto* value = dyn_cast<ValueDecl>(declaration);
  return value ? signatureOf(value->getType()) : nullptr;
}

QualType foreignPointerIn(const FunctionProtoType* signature) {
  for (const QualType type : passedTypes(signature))
    if (const QualType pointer = underlyingManagedPointer(type); isForeignPointer(pointer))
      return pointer;
  return {};
}

} // namespace arc_rewrite
