// Finds the strong cycles that classes allow, and tells suspects from trees and lists.
#pragma once

#include "cycles/Classes.h"

#include <optional>

namespace arc_rewrite {

struct Cycles {
  /// One object holding the next.
  struct Hop {
    std::string holder;
    /// The holder's class, or the base of it that has the field.
    std::string declaredIn;
    std::string path;
    FileLine place;
    /// The class that the field's type names, or that the code is seen to put in it.
    std::string holds;
    /// The class that the object must have for the cycle to go on: that one, or one derived from
    /// it.
    std::string next;
    std::optional<FileLine> storedAt;
    std::string capturedAs;
    /// They tell classes of one name apart.
    unsigned holderId = 0;
    unsigned nextId = 0;
  };
  struct Suspect {
    bool isLikely = false;
    /// The one that most probably points back comes last.
    std::vector<Hop> hops;
  };

  /// The likely ones first. Each is a shortest cycle through a field that no earlier one has.
  std::vector<Suspect> suspects;
  /// The other fields that can lead back to their own class, as those of any tree or list can.
  std::vector<Hop> recursive;
};

Cycles findCycles(const Classes& classes);

} // namespace arc_rewrite
