#include "model/Library.h"

#include <clang/AST/DeclCXX.h>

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

bool passesSlotOn(const FunctionDecl* function) {
  return isStandard(function, {"move", "forward", "move_if_noexcept", "as_const", "addressof"}) &&
         function->getNumParams() == 1;
}

bool onlyCopiesArguments(const FunctionDecl* function) {
  if (const auto* method = dyn_cast_or_null<CXXMethodDecl>(function))
    return isStandard(method->getParent(),
                      {"vector", "deque", "list", "forward_list", "set", "multiset", "map",
                       "multimap", "unordered_set", "unordered_multiset", "unordered_map",
                       "unordered_multimap", "stack", "queue", "priority_queue"}) &&
           !isStandard(method, {"emplace", "emplace_back", "emplace_front", "try_emplace"});
  return isStandard(function, {"make_pair", "make_tuple", "make_optional", "find", "count",
                               "remove", "erase", "fill", "replace"});
}

bool asksAboutPointers(const NamedDecl* trait) {
  return isStandard(trait, {"is_pointer", "is_pointer_v", "is_scalar", "is_scalar_v", "is_class",
                            "is_class_v", "remove_pointer", "remove_pointer_t", "pointer_traits"});
}

} // namespace arc_rewrite
