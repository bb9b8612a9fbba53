// Tells declarations apart in a way that the source and the output agree on.
#pragma once

#include "parse/Unit.h"
#include "verify/Choices.h"

#include <clang/AST/Decl.h>
#include <llvm/ADT/DenseMap.h>

#include <map>
#include <string>
#include <tuple>

namespace arc_rewrite {

/// Constructors and conversions are named for types, which lowering may change. This name stays.
std::string nameOf(const clang::NamedDecl* declaration);

/// The first declaration that the user wrote of a function, or of the template that it came from.
const clang::FunctionDecl* writtenFormOf(const clang::FunctionDecl* function);

/// Ranks the declarations that share a line and a name.
class Candidates {
public:
  Candidates(const Unit& unit, UserLines& lines) : unit_(unit), lines_(lines) {}

  void add(const clang::NamedDecl* declaration);
  /// Right only once every declaration has been added.
  Outcome outcomeFor(const clang::NamedDecl* chosen);

private:
  /// A line of the text that was parsed, whatever #line says, and a name.
  using PeerGroup = std::tuple<clang::FileID, unsigned, std::string>;

  [[nodiscard]] PeerGroup groupOf(const clang::NamedDecl* declaration) const;

  const Unit& unit_;
  UserLines& lines_;
  std::map<PeerGroup, unsigned> peers_;
  llvm::DenseMap<clang::SourceLocation, unsigned> ranks_;
};

} // namespace arc_rewrite
