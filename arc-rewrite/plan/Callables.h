// Library templates are not rewritten, so they neither hold the arguments of what they call nor
// claim its result. An adapter does both for them. A lambda or a block in a slot needs none.
#pragma once

#include "model/Model.h"
#include "plan/Operation.h"
#include "plan/UsesOfType.h"

namespace arc_rewrite {

class Callables {
public:
  using Form = AdaptCallable::Form;

  explicit Callables(const Model& model)
      : model_(model), originals_(model.unit, LibraryPaths::Copies::Ignored) {}

  std::optional<Form> adapterFor(const Call& call, const Call::Argument& argument);

  /// Whether an adapter that another instantiation needs would do no harm here.
  bool tolerates(const Call& call, const Call::Argument& argument, Form form);

  /// Whether this is `std::function::target` of a type that would be inside an adapter.
  bool asksForAdaptedTarget(const Call& call);

  /// Whether this is `std::mem_fn` of a member function that needs an adapter.
  bool makesCallableFromMember(const Call& call);

private:
  /// The one that the library's use of the argument calls for, if the type should need any.
  std::optional<Form> fittingAdapter(const Call& call, const Call::Argument& argument);
  std::optional<Form> adapterForOtherLibrary(const Call& call, const Call::Argument& argument,
                                             const Destinations& ends);
  /// For a library whose reference to the user's own value could outlive a temporary.
  std::optional<Form> adapterForReferee(const Call& call, clang::QualType type);
  UsesOfType usesOf(const Call& call, clang::QualType type);
  bool needsAdapter(clang::QualType type);
  bool isManagedMemberFunction(clang::QualType type);

  const Model& model_;
  LibraryPaths originals_;
  llvm::DenseMap<std::pair<const clang::FunctionDecl*, const clang::Type*>, UsesOfType> uses_;
  /// The bases of managed classes, found when they are first wanted.
  std::optional<llvm::DenseSet<const clang::CXXRecordDecl*>> mixins_;
};

} // namespace arc_rewrite
