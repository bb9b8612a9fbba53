// What the dialect makes of a translation unit: the answers that checking and planning share.
#pragma once

#include "model/Conventions.h"
#include "model/Destinations.h"
#include "model/ExplicitInstantiations.h"
#include "model/Libraries.h"
#include "model/Locations.h"
#include "model/Syntax.h"
#include "model/WrittenTypes.h"

namespace arc_rewrite {

struct Model {
  explicit Model(const Unit& unit)
      : unit(unit), libraries(unit), conventions(unit), paths(unit),
        writtenTypes(findWrittenTypes(unit, conventions)),
        explicitInstantiations(findExplicitInstantiations(unit)) {
    mendLocations(unit);
  }

  const Unit& unit;
  /// First, since it annotates what the others read.
  Libraries libraries;
  Conventions conventions;
  LibraryPaths paths;
  std::vector<WrittenType> writtenTypes;
  /// Their types are not among the written ones.
  std::vector<TokenRange> explicitInstantiations;
};

} // namespace arc_rewrite
