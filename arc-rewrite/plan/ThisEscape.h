// Whether a constructor could give out `this`.
#pragma once

#include <clang/AST/DeclCXX.h>
#include <llvm/ADT/DenseMap.h>

namespace arc_rewrite {

class ThisEscape {
public:
  bool mayEscape(const clang::CXXConstructorDecl* constructor);

private:
  llvm::DenseMap<const clang::CXXConstructorDecl*, bool> known_;
};

} // namespace arc_rewrite
