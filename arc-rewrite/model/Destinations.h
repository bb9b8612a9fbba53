// Follows an argument through the instantiated bodies of library templates, to where it ends.
#pragma once

#include "model/Conventions.h"

#include <llvm/ADT/DenseMap.h>

namespace arc_rewrite {

/// One type for a value in all its forms. A function and a pointer to it count as the same.
const clang::Type* valueTypeOf(clang::QualType type);

/// What may become of a value, other than being given to a parameter.
struct Detours {
  /// The call's result, a pointer or a field of a class that has opted in may refer to it.
  bool isReferredTo = false;
  /// It is a function object of the user's, and the library calls it.
  bool isCalled = false;
  /// The library uses another of its members.
  bool isLookedInto = false;
  /// The library may do anything else with it, such as call it, keep a copy of it, or change it.
  bool isUnknown = false;
  /// It reaches a constructor through a derived class, which may have others.
  bool isInherited = false;

  void add(const Detours& other);
};

struct Destinations : Detours {
  /// The parameters that it is given to, in functions that have opted in or that end the search.
  llvm::SmallVector<const clang::ParmVarDecl*, 2> parameters;

  /// Whether it ends in parameters alone, in at least one, and each of them matches.
  [[nodiscard]] bool areAll(llvm::function_ref<bool(const clang::ParmVarDecl*)> matches) const;
};

class LibraryPaths {
public:
  /// Picks the library's functions that a search should not enter.
  using Stop = llvm::function_ref<bool(const clang::FunctionDecl*)>;

  /// Whether a copy of an object counts as the object, or its way ends at the copy constructor.
  enum class Copies : std::uint8_t { Followed, Ignored };

  explicit LibraryPaths(const Unit& unit, Copies copies = Copies::Followed)
      : unit_(unit), copies_(copies) {}

  /// The call must be direct, and the argument must have a parameter.
  [[nodiscard]] Destinations follow(const Call& call, const Call::Argument& argument,
                                    Stop stopsAt = nullptr) const;

private:
  class Scan;

  /// A function and one of its parameters, or null for its `this`.
  using Entry = std::pair<const clang::FunctionDecl*, const clang::ParmVarDecl*>;
  /// What one body does with a value.
  struct Leg : Detours {
    llvm::SmallVector<Entry, 2> onward = {};
  };

  const Leg& legFrom(Entry entry, const clang::Type* value) const;

  const Unit& unit_;
  Copies copies_;
  mutable llvm::DenseMap<std::pair<Entry, const clang::Type*>, Leg> legs_;
};

} // namespace arc_rewrite
