// What the type of a function, member pointer or function object says about calls to it.
#pragma once

#include "model/Model.h"
#include "plan/Operation.h"

namespace arc_rewrite {

/// Nothing for a type that no adapter is ever put around.
std::optional<AdaptCallable::Subject> subjectOf(clang::QualType type);

bool givesManagedResult(clang::QualType callable);

/// A call operator holds its own arguments if it can, but only an adapter claims its result.
bool isUnsafeUnadapted(clang::QualType functionObject);

/// Whether this calls a member of a class like `std::function`.
bool isOnSignatureWrapper(const Call& call);

/// Whether this is a function type with a managed parameter or result.
bool passesManagedPointers(clang::QualType function);

/// Those of a class and of its bases, with the instantiations in place of each template.
llvm::SmallVector<const clang::FunctionDecl*> callOperatorsOf(const clang::CXXRecordDecl* record);

/// The one that `arc::detail::OnlySignature` finds, or null.
const clang::CXXMethodDecl* onlyCallOperatorOf(const Unit& unit, clang::QualType object);

/// Whether it has such an operator, with a plain managed pointer in its signature.
bool isPlainObject(const Model& model, clang::QualType object);

/// Whether a call operator of the class takes a plain pointer and one deduces from a managed one,
/// so that a slot could fail or choose another, and none of them needs a slot.
bool wantsPlainArguments(const Model& model, const clang::CXXRecordDecl* record);

} // namespace arc_rewrite
