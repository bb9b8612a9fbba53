// What a unit declares about other libraries' counted objects. Like Clang's API notes, it ends up
// as annotations on the declarations concerned, where the rest of the model reads it.
#pragma once

#include "model/Callbacks.h"
#include "model/ConventionTable.h"
#include "model/CountedTypes.h"

namespace arc_rewrite {

struct Libraries {
  /// Does nothing more if no type is declared.
  explicit Libraries(const Unit& unit);

  std::vector<CountedType> types;
  ConventionTable conventions;
  std::vector<Callback> callbacks;
};

} // namespace arc_rewrite
