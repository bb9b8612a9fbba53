// The host compiler: the one that a build system launches, else $ARC_CXX, else c++.
#pragma once

#include "driver/CommandLine.h"
#include "driver/Scratch.h"

#include <optional>

namespace arc_rewrite {

/// Files that take the place of the host's standard streams.
struct Redirects {
  std::optional<llvm::StringRef> input = {};
  std::optional<llvm::StringRef> output = {};
  std::optional<llvm::StringRef> errors = {};
};

/// Returns only if it fails. The command starts with a program's path.
llvm::Error replaceProcess(Words command);

class Host {
public:
  /// Takes the host's own words out of `words`, if they have the form
  /// `[--arc-OPTION...] [LAUNCHER...] --arc-launch COMPILER... -FLAG...`.
  static llvm::Expected<Host> find(Words& words);

  /// The words after the compiler's name, as in ARC_CXX="g++ -std=c++20".
  [[nodiscard]] llvm::ArrayRef<std::string> ownArguments() const {
    return llvm::ArrayRef(compiler_).drop_front();
  }
  [[nodiscard]] Host withoutLauncher() const { return {{}, compiler_}; }

  /// Gives the exit status.
  llvm::Expected<int> run(const Words& arguments, Scratch& scratch,
                          const Redirects& redirects = {}) const;
  /// The same as a command's last act, for which the host can take this process's place.
  [[nodiscard]] llvm::Expected<int> become(const Words& arguments) const;

private:
  Host(Words launcher, Words compiler)
      : launcher_(std::move(launcher)), compiler_(std::move(compiler)) {}

  [[nodiscard]] Words commandFor(const Words& arguments) const;

  /// Each starts with a program's path. The launcher, such as ccache, may be empty.
  Words launcher_;
  Words compiler_;
};

} // namespace arc_rewrite
