// The driver's temporary files.
#pragma once

#include "driver/Signals.h"

#include <llvm/Support/Error.h>

#include <cstdint>
#include <string>

namespace arc_rewrite {

/// A private folder that is made on first use and removed on destruction, even after a signal.
class Scratch {
public:
  /// The folder's name follows from `seed`, unless that name is taken. A compiler cache, to which a
  /// source's path matters, so sees the same command again.
  explicit Scratch(std::uint64_t seed) : seed_(seed) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  /// Makes a new empty folder, `depth` empty folders down, and gives the path of a file in it.
  llvm::Expected<std::string> place(llvm::StringRef name, std::size_t depth = 0);

  /// The end of a path that place() gave, from the scratch folder's own name on.
  static llvm::StringRef ownPartOf(llvm::StringRef path);

private:
  llvm::Error makeRoot();

  HeldSignals signals_;
  std::uint64_t seed_;
  std::string root_;
  unsigned files_ = 0;
};

} // namespace arc_rewrite
