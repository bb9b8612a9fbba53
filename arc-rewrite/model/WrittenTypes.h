// Every place where the user wrote a type that is, or in some instantiation may be, a managed
// pointer, with what that place makes of it.
#pragma once

#include "model/Conventions.h"
#include "model/Declarator.h"
#include "model/Ownership.h"

#include <vector>

namespace arc_rewrite {

enum class Position : std::uint8_t {
  Value,       ///< A plain pointer: a cast, an alias, or a plain parameter or result.
  Variable,    ///< The type of a variable itself, which the plan may keep plain.
  Slot,        ///< Storage: a field, an element, a pointee or a template argument.
  HeldPassing, ///< A parameter or result that is passed as an owning type.
};

struct WrittenType {
  /// A pointer, a block pointer or a name.
  clang::TypeLoc core;
  /// What the core stands for, after `auto` is deduced.
  clang::QualType type;
  Specifiers specifiers;
  llvm::SmallVector<TokenIndex, 1> qualifiers;
  Ownership ownership = Ownership::Strong;
  Position position = Position::Value;
  /// The innermost declaration around the type.
  const clang::Decl* declaration = nullptr;
  /// The outermost declaration around the type that is a template or part of one, if any.
  const clang::Decl* enclosingTemplate = nullptr;
  /// The declaration in which template arguments are deduced from this type, if any.
  const clang::Decl* deducedIn = nullptr;
  /// The qualified name of the `std::is_convertible` whose first argument it is in, if any.
  clang::SourceRange conversionTrait;
  /// Whether it is in the declarator of `declaration`, and not in a template argument or the like.
  bool inDeclarator = false;
  /// Whether it is a parameter or result of a function pointer or member function pointer.
  bool inFunctionPointer = false;
  /// Whether it is in an expression or before a `::`, where even `deducedIn` deduces nothing.
  bool isUndeducible = false;
  /// Whether it is the argument of a trait such as `std::is_pointer`.
  bool inTrait = false;
  /// Whether it is in the class name of a member that is defined outside its class.
  bool inQualifier = false;
  /// Whether it is a result that is passed as an owning type. That is strong, whatever its
  /// qualifier.
  bool isHeldResult = false;
  /// Whether it is under a pointer, reference or array.
  bool indirect = false;
  bool instantiated = false;
};

/// The library makes temporaries of an iterator's or container's `value_type`, and a structured
/// binding refers to a `std::tuple_element`, so those are slots.
bool isElementAlias(const clang::TypedefNameDecl* alias);

/// Also lists types that are not managed but have a qualifier, so that they can be refused.
std::vector<WrittenType> findWrittenTypes(const Unit& unit, const Conventions& conventions);

} // namespace arc_rewrite
