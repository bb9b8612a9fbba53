// How a slot holds its object.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>
#include <clang/AST/TypeLoc.h>

namespace arc_rewrite {

enum class Ownership : std::uint8_t { Strong, Weak, Autoreleasing, Unretained };

/// Such as "__weak".
llvm::StringRef spelling(Ownership ownership);

/// Whether a slot does anything when it is stored to or ends, and so has an owning type.
inline bool isCounted(Ownership ownership) {
  return ownership == Ownership::Strong || ownership == Ownership::Weak;
}

/// What a qualifier's keyword stands for.
Ownership ownershipOf(Keyword qualifier);

/// The ownership that a qualifier gives, here or in an alias that the type names.
std::optional<Ownership> statedOwnership(const Unit& unit, clang::TypeLoc written);
/// The same, for the alias alone.
std::optional<Ownership> ownershipOfAlias(const Unit& unit, clang::QualType name);

// Each of these answers for the one managed pointer under any pointers, references and arrays: for
// `__weak Node** p`, all of `p`, `*p` and `p[1]` are weak.

/// From the type alone, which is all that there is to go on inside library templates.
Ownership ownershipOf(clang::QualType type);
Ownership ownershipOf(const Unit& unit, clang::TypeLoc written);
/// For a function, its result.
Ownership ownershipOf(const Unit& unit, const clang::ValueDecl* declaration);
Ownership ownershipOf(const Unit& unit, const clang::Expr* expression);

/// For a parameter that is known only by its type, as in a call through a pointer.
Ownership parameterOwnership(clang::QualType type);

/// Whether an object of this type has a strong or weak slot among its own bytes.
bool holdsCountedSlot(const Unit& unit, clang::QualType type, Ownership ownership);
/// The same, or a template argument that looks unretained. It is strong if it was deduced.
bool mayHoldCountedSlot(const Unit& unit, clang::QualType type);

/// What `@property` says about a field.
struct Property {
  Ownership ownership = Ownership::Strong;
  bool copies = false;
  bool atomic = true;
};
std::optional<Property> propertyOf(const Unit& unit, const clang::ValueDecl* declaration);
/// The same for the field that an expression names.
std::optional<Property> propertyOf(const Unit& unit, const clang::Expr* slot);

} // namespace arc_rewrite
