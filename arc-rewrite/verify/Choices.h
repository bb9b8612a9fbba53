// What the compiler chose wherever types decide: a summary that outlives the AST.
#pragma once

#include "parse/Unit.h"
#include "verify/UserLine.h"

#include <llvm/ADT/SmallVector.h>

#include <map>
#include <string>

namespace arc_rewrite {

/// Where a choice is made. Those on one line that have one name are the same site.
struct Site {
  enum class Kind : std::uint8_t {
    Function,       ///< Which overload a name or an operator means.
    Forwardable,    ///< The same for a constructor or `operator()`, which the runtime may call.
    Branch,         ///< Which way an `if constexpr` goes.
    Trait,          ///< What a library's trait, a concept or the like answers.
    Noexcept,       ///< Whether a function's `noexcept` condition holds.
    Specialisation, ///< Which definition of a template is used. The place is the template's.
    Override,       ///< What a member function overrides.
    // The rest are placed at a declaration, and sum up all its uses.
    Use,       ///< Which of the functions that are declared here are used, from anywhere.
    Deduction, ///< Whether a constructor or assignment template is given a managed pointer.
  };

  Kind kind = Kind::Function;
  std::string name;
  UserLine place;
  /// Which instantiation, from shapeOfArguments().
  std::size_t shape = 0;

  auto operator<=>(const Site&) const = default;
  [[nodiscard]] bool sumsUpUses() const { return kind == Kind::Use || kind == Kind::Deduction; }
};

struct Outcome {
  enum class Kind : std::uint8_t {
    Declaration, ///< One in the user's files.
    Library,     ///< Any declaration of the standard library, the runtime or the compiler.
    Answer,
  };

  Kind kind = Kind::Library;
  /// A truth value, or the shape of a type.
  std::size_t answer = 0;
  UserLine declaredAt = {};
  /// The declaration is number `rank` of the `peers` on its line that have its name.
  unsigned rank = 0;
  unsigned peers = 0;
  /// The user's line that asked for a template's instance, if known.
  UserLine requestedAt = {};
  /// How often the site comes out this way.
  unsigned count = 1;

  /// Ranks mean nothing once the rewriter has added a declaration to the line, or split it.
  [[nodiscard]] bool matches(const Outcome& other) const {
    return kind == other.kind && answer == other.answer && declaredAt == other.declaredAt &&
           (peers != other.peers || rank == other.rank);
  }
};

/// Holds no two outcomes that match.
class Outcomes {
public:
  void add(const Outcome& outcome);
  [[nodiscard]] unsigned countOf(const Outcome& outcome) const;
  [[nodiscard]] bool contains(const Outcome& outcome) const { return countOf(outcome) > 0; }
  [[nodiscard]] llvm::ArrayRef<Outcome> all() const { return outcomes_; }

private:
  llvm::SmallVector<Outcome, 1> outcomes_;
};

using Choices = std::map<Site, Outcomes>;

/// The choices in files that have opted in, with those of their instantiations.
Choices findChoices(const Unit& unit, UserLines& lines);

} // namespace arc_rewrite
