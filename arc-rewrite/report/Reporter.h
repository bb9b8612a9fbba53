// Refusals and warnings, in Clang's format.
#pragma once

#include <clang/Basic/Diagnostic.h>
#include <llvm/ADT/Twine.h>

#include <cstdint>

namespace arc_rewrite {

/// Each has a name that -W, -Wno-, -Werror= and -Wno-error= accept.
enum class Warning : std::uint8_t {
  UnheldObject, ///< arc-unheld-object
  RetainCycle,  ///< arc-retain-cycle
};

/// Says each thing once, however many instantiations or macro arguments repeat it.
class Reporter {
public:
  void refuse(clang::SourceRange where, const llvm::Twine& message,
              llvm::ArrayRef<clang::FixItHint> fixes = {});
  void warn(Warning warning, clang::SourceRange where, const llvm::Twine& message,
            llvm::ArrayRef<clang::FixItHint> fixes = {});
  /// Adds to the last refusal or warning, and is dropped if that was.
  void note(clang::SourceRange where, const llvm::Twine& message);

  [[nodiscard]] bool hasErrors() const;
};

} // namespace arc_rewrite
