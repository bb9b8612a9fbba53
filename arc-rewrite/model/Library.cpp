#include "model/Library.h"

#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/Builtins.h>

using namespace clang;

namespace arc_rewrite {

bool isStandard(const Decl* declaration) {
  for (const DeclContext* context = declaration ? declaration->getDeclContext() : nullptr; context;
       context = context->getParent())
    if (context->isStdNamespace())
      return true;
  return false;
}

bool isStandard(const NamedDecl* declaration, ArrayRef<StringRef> names) {
  return declaration && declaration->getIdentifier() &&
         llvm::is_contained(names, declaration->getName()) && isStandard(declaration);
}

bool isContainer(const NamedDecl* record) {
  return isStandard(record,
                    {"array", "deque", "forward_list", "list", "map", "multimap", "multiset",
                     "priority_queue", "queue", "set", "stack", "unordered_map",
                     "unordered_multimap", "unordered_multiset", "unordered_set", "vector"});
}

SmallVector<QualType> standardArgumentsOf(QualType type) {
  const auto* record =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  SmallVector<QualType> types;
  if (!isStandard(record))
    return types;
  for (const TemplateArgument& argument : record->getTemplateArgs().asArray())
    for (const TemplateArgument& each :
         argument.getKind() == TemplateArgument::Pack ? argument.pack_elements() : argument)
      if (each.getKind() == TemplateArgument::Type)
        types.push_back(each.getAsType());
  return types;
}

bool anyElement(QualType type, llvm::function_ref<bool(QualType)> matches) {
  type = type.getNonReferenceType();
  return matches(type) || llvm::any_of(standardArgumentsOf(type),
                                       [&](QualType each) { return anyElement(each, matches); });
}

bool isFromLibrary(const Unit& unit, const Decl* declaration) {
  declaration = declaration->getCanonicalDecl();
  const FileRole role = unit.files.roleOf(declaration->getLocation());
  if (role == FileRole::Dialect || role == FileRole::Runtime)
    return annotationOn(declaration, Annotation::Verbatim) != nullptr;
  // The standard library has namespaces with reserved names beside std.
  const auto* space =
      dyn_cast<NamespaceDecl>(declaration->getDeclContext()->getEnclosingNamespaceContext());
  return !isStandard(declaration) && !(space && space->getName().starts_with("__"));
}

bool passesSlotOn(const FunctionDecl* function) {
  return isStandard(function, {"move", "forward", "move_if_noexcept", "as_const", "addressof"}) &&
         function->getNumParams() == 1;
}

bool onlyCopiesArguments(const FunctionDecl* function) {
  if (const auto* method = dyn_cast_or_null<CXXMethodDecl>(function))
    return isContainer(method->getParent()) &&
           !isStandard(method, {"emplace", "emplace_back", "emplace_front", "try_emplace"});
  return isStandard(function, {"make_pair", "make_tuple", "make_optional", "find", "count",
                               "remove", "erase", "fill", "replace"});
}

bool mayDeclineToMove(const FunctionDecl* function) {
  return isStandard(function, {"try_emplace"});
}

bool onlyComparesArguments(const FunctionDecl* function) {
  // One of std::ranges is an object, of a class such as `__find_fn`, or `__fn` in `__find`.
  const NamedDecl* named = function;
  if (function->getOverloadedOperator() == OO_Call)
    named = cast<CXXMethodDecl>(function)->getParent();
  if (isStandard(named, {"__fn"}))
    named = dyn_cast<NamedDecl>(named->getDeclContext());
  if (!isStandard(named) || !named->getIdentifier())
    return false;
  StringRef name = named->getName().ltrim('_');
  name.consume_back("_fn");
  return llvm::is_contained({"binary_search", "contains", "count", "equal_range", "erase", "find",
                             "lower_bound", "remove", "remove_copy", "search_n", "upper_bound"},
                            name);
}

bool onlyCallsArguments(const FunctionDecl* function) {
  return !isa_and_nonnull<CXXMethodDecl>(function) &&
         isStandard(function, {"adjacent_find", "all_of",      "any_of",      "binary_search",
                               "copy_if",       "count_if",    "equal_range", "erase_if",
                               "find_if",       "find_if_not", "generate",    "generate_n",
                               "is_sorted",     "lower_bound", "make_heap",   "max_element",
                               "min_element",   "none_of",     "nth_element", "partial_sort",
                               "partition",     "pop_heap",    "push_heap",   "remove_if",
                               "replace_if",    "sort",        "sort_heap",   "stable_partition",
                               "stable_sort",   "transform",   "unique",      "upper_bound"});
}

bool onlyInspectsPointer(const FunctionDecl* function) {
  const auto* space = function ? dyn_cast<NamespaceDecl>(function->getDeclContext()) : nullptr;
  return isStandard(function, {"bit_cast"}) ||
         (function && function->getBuiltinID() == Builtin::BI__builtin_va_start) ||
         (space && space->getName() == "debug" && isInRuntimeNamespace(space));
}

bool isFoundByLibrary(const FunctionDecl* function) {
  if (function->isOverloadedOperator())
    return true;
  if (!isa<CXXMethodDecl>(function) || !function->getIdentifier())
    return false;
  // What the insert iterators call.
  if (function->getName() == "insert")
    return function->getNumParams() == 2 && !isManagedPointer(function->getParamDecl(0)->getType());
  return function->getName() == "push_back" || function->getName() == "push_front";
}

bool asksAboutPointers(const NamedDecl* trait) {
  return isStandard(trait, {"is_pointer", "is_pointer_v", "is_scalar", "is_scalar_v", "is_class",
                            "is_class_v", "remove_pointer", "remove_pointer_t", "pointer_traits"});
}

bool asksAboutConversion(const NamedDecl* trait) {
  return isStandard(trait, {"is_convertible", "is_convertible_v"});
}

bool asksAboutResult(const NamedDecl* trait) {
  return isStandard(trait, {"invoke_result", "invoke_result_t", "result_of", "result_of_t"});
}

bool asksAboutTriviality(const NamedDecl* trait) {
  const StringRef name = trait->getIdentifier() ? trait->getName() : "";
  return name.contains("_trivial") || name.starts_with("is_pod") ||
         name.starts_with("has_unique_object_representations");
}

} // namespace arc_rewrite
