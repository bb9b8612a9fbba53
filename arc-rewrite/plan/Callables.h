// Library templates are not rewritten, so they neither hold the arguments of what they call nor
// claim its result. An adapter does both for them. A lambda or a block in a slot needs none.
#pragma once

#include "model/Model.h"
#include "plan/Operation.h"

namespace arc_rewrite {

class Callables {
public:
  explicit Callables(const Model& model) : model_(model) {}

  std::optional<AdaptCallable> adapterFor(const Call& call, const Call::Argument& argument);

  /// Whether the library passes on a reference to the function object, which no copy can stand for.
  bool mustBeItself(const Call& call, const Call::Argument& argument);

  /// Whether this is `std::function::target` of a type that would be inside an adapter.
  bool asksForAdaptedTarget(const Call& call);

  /// Whether this is `std::mem_fn` of a member function that needs an adapter.
  bool makesCallableFromMember(const Call& call);

private:
  bool needsAdapter(clang::QualType type);
  bool isManagedMemberFunction(clang::QualType type);

  const Model& model_;
  /// The bases of managed classes, found when they are first wanted.
  std::optional<llvm::DenseSet<const clang::CXXRecordDecl*>> mixins_;
};

/// Whether this is a function type with a managed parameter or result.
bool passesManagedPointers(clang::QualType function);

/// Those of a class and of its bases, with the instantiations in place of each template.
llvm::SmallVector<const clang::FunctionDecl*> callOperatorsOf(const clang::CXXRecordDecl* record);

/// Whether a call operator of the class deduces `T*` from a managed pointer, which it cannot do
/// from a slot, and none of them needs a slot.
bool wantsPlainArguments(const Model& model, const clang::CXXRecordDecl* record);

} // namespace arc_rewrite
