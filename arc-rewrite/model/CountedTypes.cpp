#include "model/CountedTypes.h"

#include "model/Managed.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {
namespace {

DeclContextLookupResult lookUp(const DeclContext* scope, StringRef name) {
  return scope ? scope->lookup(&scope->getParentASTContext().Idents.get(name))
               : DeclContextLookupResult();
}

const CXXRecordDecl* countingOf(const CXXRecordDecl* root) {
  ASTContext& context = root->getASTContext();
  auto* counting =
      lookUp(context.getTranslationUnitDecl(), "ArcCounting").find_first<ClassTemplateDecl>();
  void* position = nullptr;
  const CXXRecordDecl* found =
      counting ? counting->findSpecialization(TemplateArgument(context.getCanonicalTagType(root)),
                                              position)
               : nullptr;
  return found ? found->getDefinition() : nullptr;
}

} // namespace

std::vector<CountedType> markCountedTypes(ASTContext& context) {
  std::vector<CountedType> types;
  for (const NamedDecl* found : lookUp(context.getTranslationUnitDecl(), "arcCountedRoot")) {
    const auto* marker = dyn_cast<FunctionDecl>(found);
    if (!marker || marker->getNumParams() != 2)
      continue;
    for (const FunctionDecl* each : marker->redecls())
      annotate(each, Annotation::Verbatim);
    const CountedType& counted = types.emplace_back(marker);
    if (!counted.type() || !counted.root())
      continue;
    markCounted(counted.type(), marker);
    if (const CXXRecordDecl* counting = countingOf(counted.root());
        counting && declaresSameEntity(counted.type(), counted.root()))
      annotate(counting, Annotation::Verbatim);
  }
  return types;
}

const NamedDecl* countingMember(const CXXRecordDecl* root, StringRef name) {
  return lookUp(countingOf(root), name).find_first<NamedDecl>();
}

bool isReturnedOwned(QualType pointer) {
  const CXXRecordDecl* root = foreignRootOf(pointer);
  const auto* flag =
      root ? dyn_cast_or_null<VarDecl>(countingMember(root, "returnsOwned")) : nullptr;
  const APValue* value = flag && flag->hasInit() ? flag->evaluateValue() : nullptr;
  return value && value->isInt() && value->getInt().getBoolValue();
}

std::string usualNameOf(const CXXRecordDecl* record) {
  if (const TypedefNameDecl* alias = record->getTypedefNameForAnonDecl())
    return alias->getQualifiedNameAsString();
  const auto isAlias = [&](const Decl* each) {
    const auto* alias = dyn_cast<TypedefNameDecl>(each);
    return alias && declaresSameEntity(alias->getUnderlyingType()->getAsCXXRecordDecl(), record);
  };
  // C names a struct by an alias, which follows one of its declarations.
  if (record->getName().starts_with("_"))
    for (const TagDecl* each : record->redecls())
      if (const Decl* next = each->getNextDeclInContext(); next && isAlias(next))
        return cast<NamedDecl>(next)->getQualifiedNameAsString();
  return record->getQualifiedNameAsString();
}

} // namespace arc_rewrite
