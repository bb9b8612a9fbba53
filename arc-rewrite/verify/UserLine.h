// A line of the user's text. The output keeps lines but not columns, so this is all that the two
// parses can agree on.
#pragma once

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringMap.h>

#include <compare>
#include <string>
#include <vector>

namespace arc_rewrite {

struct UserLine {
  unsigned file = 0;
  /// Zero for no place.
  unsigned line = 0;

  explicit operator bool() const { return line != 0; }
  auto operator<=>(const UserLine&) const = default;
};

/// Numbers files, so that one file has one number in both parses, however its path is spelled.
class UserLines {
public:
  /// Follows #line directives.
  UserLine of(clang::SourceLocation location, const clang::SourceManager& sources);
  /// As the path was first spelled.
  [[nodiscard]] llvm::StringRef pathOf(UserLine place) const { return paths_[place.file]; }

private:
  llvm::StringMap<unsigned> bySpelling_;
  llvm::StringMap<unsigned> byRealPath_;
  std::vector<std::string> paths_;
};

} // namespace arc_rewrite
