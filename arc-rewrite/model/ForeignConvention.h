// What one line of ARC_CONVENTIONS says about a function of another library.
#pragma once

#include <clang/AST/Decl.h>
#include <llvm/Support/Error.h>

namespace arc_rewrite {

/// What a function does with one argument.
enum class Role : std::uint8_t {
  Unstated,
  Borrows,
  Unheld, ///< Borrows, and looks at the count, so the caller may not add to it.
  Frees,  ///< The same, and the object's memory is gone afterwards.
  Consumes,
  ConsumesIfZero, ///< Only if the result is zero.
  ConsumesIfNonzero,
  Out, ///< Writes an owned pointer through it.
  BorrowedOut,
  InOut,  ///< Consumes what it points at, and writes an owned pointer there.
  Format, ///< The format of `Py_BuildValue`, in which `N` consumes an argument.
};

bool consumesOnSuccess(Role role);
bool isOut(Role role);
/// Whether what it writes through the argument comes with a reference.
bool isOwnedOut(Role role);

struct ForeignConvention {
  enum class Result : std::uint8_t {
    Unstated,
    Owned,
    Borrowed,
    Floating, ///< Owned once it has been sunk.
    Cast,     ///< The first argument, as it was.
  };
  enum class Effect : std::uint8_t {
    None,
    Counts,   ///< Retains or releases its first argument, and may give it back.
    Clears,   ///< Releases what a slot holds, and stores nil.
    Assigns,  ///< Stores its second argument in a slot.
    Verbatim, ///< A macro whose declarations are the library's own, and count by hand.
    Unlocks,  ///< Gives up the lock that counting needs.
    Locks,
    Uninitialised, ///< Its result is a struct whose own fields are not cleared.
  };

  /// Parameters are numbered from 1.
  static constexpr unsigned receiver = 0;
  static constexpr unsigned variadic = UINT_MAX;

  /// Reads the words before a line's colon, such as `owned consumes(1, 2)`.
  static llvm::Expected<ForeignConvention> parse(llvm::StringRef clauses);
  /// The words that parse() would read.
  [[nodiscard]] std::string spelling() const;

  [[nodiscard]] Role roleAt(unsigned position) const;
  [[nodiscard]] bool givesReference() const {
    return result == Result::Owned || result == Result::Floating;
  }
  [[nodiscard]] bool countsByHand() const {
    return effect == Effect::Counts || effect == Effect::Clears || effect == Effect::Assigns;
  }

  Result result = Result::Unstated;
  Effect effect = Effect::None;
  llvm::SmallVector<std::pair<unsigned, Role>, 2> roles = {};
};

/// Keeps the convention on a declaration, as an annotation would be. It is that of a function, of
/// what a field, parameter or alias points to, or of `new` for a root class.
void attach(const clang::Decl* declaration, const ForeignConvention& convention);
std::optional<ForeignConvention> conventionOn(const clang::Decl* declaration);

/// The declaration, which may be null, and then each alias in its type down to the signature. A
/// pointer to a function has the convention of the first of these that has one.
llvm::SmallVector<const clang::NamedDecl*, 2> namesOfCallable(const clang::NamedDecl* declaration,
                                                              clang::QualType type);
/// The same for an expression that gives a function or a pointer to one.
llvm::SmallVector<const clang::NamedDecl*, 2> namesOfCallable(const clang::Expr* callable);
std::optional<ForeignConvention> conventionAmong(llvm::ArrayRef<const clang::NamedDecl*> names);

/// Of a call or a `new`.
std::optional<ForeignConvention> conventionOf(const clang::Expr* expression);

} // namespace arc_rewrite
