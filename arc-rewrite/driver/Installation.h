// Where the project's files are. The build tree and an installed copy have the same layout.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace arc_rewrite {

/// The path of arc-rewrite or arc-c++, which is beside the running command's own file.
std::string ownCommand(llvm::StringRef name);

class Installation {
public:
  /// An empty prefix means that of the running command.
  explicit Installation(llvm::StringRef prefix = {});

  /// Whether compilers and the loader search its folders unasked.
  [[nodiscard]] bool isSystem() const { return prefix_ == "/usr"; }

  /// The folder that holds arc/arc.h.
  [[nodiscard]] std::string includes() const { return file("include"); }
  [[nodiscard]] std::string libraries() const { return file("lib"); }
  [[nodiscard]] std::string staticRuntime() const { return file("lib/libarc.a"); }
  [[nodiscard]] std::string sharedRuntime() const { return file("lib/libarc-shared.so"); }
  [[nodiscard]] std::string exportList() const { return file("lib/arc/exports.list"); }
  /// An optional component, so the file may not exist.
  [[nodiscard]] std::string dispatchLibrary() const { return file("lib/libarc-dispatch.so"); }

private:
  [[nodiscard]] std::string file(llvm::StringRef relative) const;

  std::string prefix_;
};

} // namespace arc_rewrite
