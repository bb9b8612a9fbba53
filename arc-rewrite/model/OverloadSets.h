// A class that derives from several lambdas, as a visitor for `std::visit` often does.
#pragma once

#include <clang/AST/DeclCXX.h>

namespace arc_rewrite {

/// The class's lambdas if they must take plain pointers, since among owning types a call would be
/// ambiguous or choose another of them. Otherwise none.
llvm::SmallVector<const clang::CXXRecordDecl*>
lambdasRankedByPointer(const clang::CXXRecordDecl* set);

} // namespace arc_rewrite
