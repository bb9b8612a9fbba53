// Which types are managed. No other part of the tool names arc::Object.
#pragma once

#include <clang/AST/DeclCXX.h>
#include <clang/AST/Type.h>

namespace arc_rewrite {

/// Whether this is arc::Object itself.
bool isRootClass(const clang::CXXRecordDecl* record);

/// Whether the class is native or foreign. A dependent type counts only if its template makes every
/// instantiation managed.
bool isManagedClass(const clang::CXXRecordDecl* record);
bool isManagedClass(clang::QualType type);

/// Whether it derives from arc::Object, or was declared with `@class`.
bool isNativeClass(const clang::CXXRecordDecl* record);
bool isNativeClass(clang::QualType type);

/// A foreign class is one that another library counts. This is what ARC_COUNTED or ARC_COUNTED_AS
/// declared for it or for its nearest base, or null.
const clang::FunctionDecl* countedMarkerOf(const clang::CXXRecordDecl* record);
void markCounted(const clang::CXXRecordDecl* record, const clang::FunctionDecl* marker);

/// The class that ARC_COUNTED says how to count, for a foreign class or a pointer to one. Or null.
const clang::CXXRecordDecl* foreignRootOf(const clang::CXXRecordDecl* record);
const clang::CXXRecordDecl* foreignRootOf(clang::QualType pointer);
bool isForeignPointer(clang::QualType type);
/// Whether it is a pointer to a foreign pointer.
bool pointsToForeignSlot(clang::QualType type);

/// A foreign class with no constructors, whose library makes its objects and gives them a count.
bool isForeignStruct(const clang::CXXRecordDecl* record);

/// A pointer to a managed class, or a block pointer.
bool isManagedPointer(clang::QualType type);

/// The same, or a type that some instantiation or deduction may still make one.
bool mayBeManagedPointer(clang::QualType type);

/// Whether the type, or a layer of it down to its managed pointer, is a whole template argument.
/// With `T = Node*` that holds for `T` and `T&`, but with `T = Node` it does not for `T*`.
bool comesFromTemplateArgument(clang::QualType type);

/// Whether a pointer of this type may be a tagged value, and so not point at a C++ object.
bool mayBeTagged(clang::QualType type);

/// Whether both are pointers to classes, and the first class is the second or derives from it.
bool pointsToKindOf(clang::QualType pointer, clang::QualType other);

/// What a pointer, reference or array is of, or a null type.
clang::QualType layerBelow(clang::QualType type);

/// The managed pointer under any pointers, references and arrays, or a null type.
clang::QualType underlyingManagedPointer(clang::QualType type);

/// Whether a managed pointer is anywhere in the type, signatures and template arguments included.
bool involvesManagedPointer(clang::QualType type);
/// The same for a pointer to a class of this root.
bool involvesForeignPointer(clang::QualType type, const clang::CXXRecordDecl* root);

/// Whether the declaration is directly in namespace arc.
bool isInRuntimeNamespace(const clang::Decl* declaration);

/// The annotations that the dialect's words leave on declarations.
enum class Annotation : std::uint8_t {
  Class,
  Consumed,
  ReturnsRetained,
  ReturnsNotRetained,
  Verbatim, ///< It counts by hand, and is left as it is, although its file has opted in.
};
bool hasAnnotation(const clang::Decl* declaration, Annotation annotation);
/// Looks at this one declaration, and not at what it inherits from earlier ones.
const clang::Attr* annotationOn(const clang::Decl* declaration, Annotation annotation);

/// Adds one that has no place in the source.
void annotate(const clang::Decl* declaration, Annotation annotation);
void annotate(const clang::Decl* declaration, llvm::StringRef text,
              clang::Expr* argument = nullptr);

} // namespace arc_rewrite
