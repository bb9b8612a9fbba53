// Whether a constructor could give out `this` and then throw.
#pragma once

#include <clang/AST/DeclCXX.h>
#include <llvm/ADT/DenseMap.h>

namespace arc_rewrite {

class ThisEscape {
public:
  bool mayEscapeAndThrow(const clang::CXXConstructorDecl* constructor);

private:
  bool mayEscape(const clang::CXXConstructorDecl* constructor);

  llvm::DenseMap<const clang::CXXConstructorDecl*, bool> known_;
};

} // namespace arc_rewrite
