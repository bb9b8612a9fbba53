// The host compiler: $ARC_CXX, else c++.
#pragma once

#include "driver/CommandLine.h"
#include "driver/Scratch.h"

namespace arc_rewrite {

class Host {
public:
  static llvm::Expected<Host> find();

  /// Gives the exit status.
  llvm::Expected<int> run(const Words& arguments, Scratch& scratch) const;

private:
  explicit Host(Words command) : command_(std::move(command)) {}

  /// The program's path, and any words that came with it, as in "ccache g++".
  Words command_;
};

} // namespace arc_rewrite
