// Lists of names.
#include "model/Keeping.h"

#include "model/Library.h"

#include <clang/AST/DeclCXX.h>
#include <clang/Basic/CharInfo.h>

using namespace clang;

namespace arc_rewrite {

bool isNamedAsSetter(const FunctionDecl* function) {
  const StringRef name = function->getIdentifier() ? function->getName() : "";
  return llvm::any_of(ArrayRef<StringRef>{"set", "add", "on"}, [&](StringRef word) {
    return name.starts_with(word) &&
           (name.size() == word.size() || !isLowercase(name[word.size()]));
  });
}

bool insertsElement(const FunctionDecl* function) {
  return isStandard(function, {"push", "push_back", "push_front", "insert", "insert_or_assign",
                               "emplace", "emplace_back", "emplace_front", "try_emplace"});
}

bool wrapsArguments(const FunctionDecl* callee) {
  return isStandard(callee) &&
         (isa<CXXConstructorDecl>(callee) ||
          isStandard(callee, {"make_pair", "make_tuple", "make_optional", "bind", "bind_front"}));
}

} // namespace arc_rewrite
