// Reads ARC_COUNTED and ARC_COUNTED_AS, which make other libraries' types managed.
#pragma once

#include <clang/AST/DeclTemplate.h>

#include <vector>

namespace arc_rewrite {

/// The function declaration that either macro leaves: `Root* arcCountedRoot(const Type*, ...)`.
struct CountedType {
  [[nodiscard]] const clang::CXXRecordDecl* type() const {
    return marker->getParamDecl(0)->getType()->getPointeeCXXRecordDecl();
  }
  [[nodiscard]] const clang::CXXRecordDecl* root() const {
    const clang::CXXRecordDecl* root = marker->getReturnType()->getPointeeCXXRecordDecl();
    return root ? root->getCanonicalDecl() : nullptr;
  }

  const clang::FunctionDecl* marker;
};

/// Annotates each declared type, so that Managed.h knows it. Most programs have none.
std::vector<CountedType> markCountedTypes(clang::ASTContext& context);

/// A member of `ArcCounting<Root>`, or null.
const clang::NamedDecl* countingMember(const clang::CXXRecordDecl* root, llvm::StringRef name);

/// Whether this is a foreign pointer that the user's functions return owned unless they say not.
bool isReturnedOwned(clang::QualType pointer);

/// The name that users know a library's struct by, such as `GFile` for `struct _GFile`.
std::string usualNameOf(const clang::CXXRecordDecl* record);

} // namespace arc_rewrite
