// The names through which text that Clang never parsed could reach a managed pointer.
#pragma once

#include "parse/Unit.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

#include <set>

namespace arc_rewrite {

class ManagedNames {
public:
  explicit ManagedNames(const Unit& unit);

  /// Whether the name could be one of them at a location. Anywhere, if the location is invalid.
  [[nodiscard]] bool contains(llvm::StringRef name, clang::SourceLocation location) const;

private:
  class Collector;
  using Extent = std::pair<clang::SourceLocation, clang::SourceLocation>;

  llvm::StringSet<> everywhere_;
  /// A local's name counts only within its function.
  llvm::StringMap<std::set<Extent>> locals_;
};

} // namespace arc_rewrite
