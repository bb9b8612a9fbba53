// What ARC_DEBUG asks for.
#pragma once

#include "Vector.h"

namespace arc::detail {

struct Settings {
  bool leaks = false;
  bool live = false;
  bool zombies = false;
  bool pools = false;
  /// An absolute path, or null.
  const char* graph = nullptr;
  Vector<const char*> tracedClasses;

  bool wantsEveryObject() const { return leaks || live || zombies || pools || graph; }
  bool traces(const char* className) const;
};

extern Lasting<Settings> settings;

/// Ends the program if ARC_DEBUG has a mistake, which could otherwise pass for a clean run.
void readSettings() noexcept;

} // namespace arc::detail
