// The driver's temporary files.
#pragma once

#include "driver/Signals.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Error.h>

#include <string>

namespace arc_rewrite {

/// A private folder that is made on first use and removed on destruction, even after a signal.
class Scratch {
public:
  Scratch() = default;
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  /// Writes a file that is alone in a new folder, `depth` empty folders down, and gives its path.
  llvm::Expected<std::string> write(llvm::StringRef name, llvm::StringRef text,
                                    std::size_t depth = 0);

private:
  HeldSignals signals_;
  llvm::SmallString<128> root_;
  unsigned files_ = 0;
};

} // namespace arc_rewrite
