// A line on standard error that counts finished sources, if that is a terminal and there are
// several.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace arc_rewrite {

class Progress {
public:
  explicit Progress(size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// The diagnostics are printed in any case, above the line.
  void advance(llvm::StringRef source, llvm::StringRef diagnostics);

private:
  void show(llvm::StringRef source) const;
  void clear() const;

  size_t total_;
  size_t done_ = 0;
  bool isShown_;
};

} // namespace arc_rewrite
