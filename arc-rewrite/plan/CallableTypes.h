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

/// Whether a call operator of the class deduces `T*` from a managed pointer, which it cannot do
/// from a slot, and none of them needs a slot.
bool wantsPlainArguments(const Model& model, const clang::CXXRecordDecl* record);

} // namespace arc_rewrite
