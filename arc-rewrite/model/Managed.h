// Which types are managed. No other part of the tool names arc::Object.
#pragma once

#include <clang/AST/DeclCXX.h>
#include <clang/AST/Type.h>

namespace arc_rewrite {

/// Whether this is arc::Object itself.
bool isRootClass(const clang::CXXRecordDecl* record);

/// Whether the class derives from the root, or was declared with `@class`. A dependent type counts
/// only if its template makes every instantiation managed.
bool isManagedClass(const clang::CXXRecordDecl* record);
bool isManagedClass(clang::QualType type);

/// A pointer to a managed class, or a block pointer.
bool isManagedPointer(clang::QualType type);

/// The same, or a type that some instantiation or deduction may still make one.
bool mayBeManagedPointer(clang::QualType type);

/// Whether the type, or a layer of it down to its managed pointer, is a whole template argument.
/// With `T = Node*` that holds for `T` and `T&`, but with `T = Node` it does not for `T*`.
bool comesFromTemplateArgument(clang::QualType type);

/// Whether a pointer of this type may be a tagged value, and so not point at a C++ object.
bool mayBeTagged(clang::QualType type);

/// What a pointer, reference or array is of, or a null type.
clang::QualType layerBelow(clang::QualType type);

/// The managed pointer under any pointers, references and arrays, or a null type.
clang::QualType underlyingManagedPointer(clang::QualType type);

/// Whether a managed pointer is anywhere in the type, signatures and template arguments included.
bool involvesManagedPointer(clang::QualType type);

/// Whether the declaration is directly in namespace arc.
bool isInRuntimeNamespace(const clang::Decl* declaration);

/// The annotations that the dialect's words leave on declarations.
enum class Annotation : std::uint8_t { Class, Consumed, ReturnsRetained, ReturnsNotRetained };
bool hasAnnotation(const clang::Decl* declaration, Annotation annotation);
/// Looks at this one declaration, and not at what it inherits from earlier ones.
const clang::Attr* annotationOn(const clang::Decl* declaration, Annotation annotation);

} // namespace arc_rewrite
