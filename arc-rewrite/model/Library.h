// What the tool knows about particular names in the standard library and the runtime.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Decl.h>
#include <llvm/ADT/ArrayRef.h>

namespace arc_rewrite {

/// Whether the declaration is in namespace std, at any depth.
bool isStandard(const clang::Decl* declaration);
/// The same, and it has one of the names.
bool isStandard(const clang::NamedDecl* declaration, llvm::ArrayRef<llvm::StringRef> names);

/// The standard containers and their adaptors, but not strings.
bool isContainer(const clang::NamedDecl* record);

/// The types among the template arguments of a standard class. None for any other type.
llvm::SmallVector<clang::QualType> standardArgumentsOf(clang::QualType type);

/// Whether the type matches, or one of those arguments does, at any depth. References are ignored.
bool anyElement(clang::QualType type, llvm::function_ref<bool(clang::QualType)> matches);

/// Whether it belongs to code that counts by hand, other than the standard library and the runtime.
bool isFromLibrary(const Unit& unit, const clang::Decl* declaration);

/// `std::move` and its kin, whose result is their argument or its address.
bool passesSlotOn(const clang::FunctionDecl* function);

/// Whether the function only reads or copies from the references that it is given, and keeps none.
bool onlyCopiesArguments(const clang::FunctionDecl* function);

/// `try_emplace`, which promises to move from nothing if the key is there already.
bool mayDeclineToMove(const clang::FunctionDecl* function);

/// The algorithms that only compare elements with a value, which may point to a dead object.
bool onlyComparesArguments(const clang::FunctionDecl* function);

/// The algorithms that call a function that they are given, and neither keep nor return it.
bool onlyCallsArguments(const clang::FunctionDecl* function);

/// `std::bit_cast`, `va_start` and arc::debug, which must see the pointer and its count as they
/// are.
bool onlyInspectsPointer(const clang::FunctionDecl* function);

/// Whether the standard library could find the function by itself, and call it with a slot that it
/// does not hold. A constructor may be given an object that cannot be counted yet.
bool isFoundByLibrary(const clang::FunctionDecl* function);

/// `std::is_pointer` and its kin, which would not give an owning type the answer of a pointer.
bool asksAboutPointers(const clang::NamedDecl* trait);

/// `std::is_convertible`, which must be asked of both the owning type and the pointer.
bool asksAboutConversion(const clang::NamedDecl* trait);

/// `std::is_trivially_copyable` and its kin in any library. A slot's answer is the true one.
bool asksAboutTriviality(const clang::NamedDecl* trait);

/// Whether the trait gives the type that a call returns.
bool asksAboutResult(const clang::NamedDecl* trait);

} // namespace arc_rewrite
