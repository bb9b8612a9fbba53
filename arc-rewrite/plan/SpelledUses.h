// A call that spells a template's arguments and converts its own fits the template and its twin
// equally well. Where no use needs to deduce, the twin is left out.
#pragma once

#include "model/WrittenTypes.h"

#include <llvm/ADT/DenseMap.h>

namespace arc_rewrite {

class SpelledUses {
public:
  explicit SpelledUses(const Unit& unit);

  /// For a type that its function could deduce a template parameter from.
  [[nodiscard]] bool ruleOutTwin(const WrittenType& written) const;

private:
  struct Uses {
    unsigned fewestSpelled = 0;
    bool anyFitsBoth = false;
  };
  class UseFinder;

  /// By function template.
  llvm::DenseMap<const clang::Decl*, Uses> uses_;
};

} // namespace arc_rewrite
