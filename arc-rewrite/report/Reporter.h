// Refusals and warnings, in Clang's format.
#pragma once

#include <clang/Basic/Diagnostic.h>
#include <llvm/ADT/Twine.h>

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <utility>

namespace clang {
class LangOptions;
class TextDiagnostic;
} // namespace clang

namespace arc_rewrite {

/// Each has a name that -W, -Wno-, -Werror= and -Wno-error= accept.
enum class Warning : std::uint8_t {
  UnheldObject, ///< arc-unheld-object
  RetainCycle,  ///< arc-retain-cycle
};

/// Says each thing once, however many instantiations or macro arguments repeat it.
class Reporter {
public:
  /// The options give the colours, the layout and the -W flags.
  Reporter(const clang::SourceManager& sources, const clang::LangOptions& language,
           clang::DiagnosticOptions options, llvm::raw_ostream& stream);
  ~Reporter();

  void refuse(clang::SourceRange where, const llvm::Twine& message,
              llvm::ArrayRef<clang::FixItHint> fixes = {});
  void warn(Warning warning, clang::SourceRange where, const llvm::Twine& message,
            llvm::ArrayRef<clang::FixItHint> fixes = {});
  /// Adds to the last refusal or warning, and is dropped if that was.
  void note(clang::SourceRange where, const llvm::Twine& message);
  /// Prints one of Clang's own errors or notes.
  void relay(const clang::StoredDiagnostic& diagnostic);

  [[nodiscard]] bool hasErrors() const { return hasErrors_; }

private:
  using Level = clang::DiagnosticsEngine::Level;

  void report(Level level, clang::SourceRange where, const std::string& message,
              llvm::ArrayRef<clang::FixItHint> fixes);
  void print(Level level, clang::SourceRange where, llvm::StringRef message,
             llvm::ArrayRef<clang::FixItHint> fixes);

  const clang::SourceManager& sources_;
  clang::DiagnosticOptions options_;
  std::unique_ptr<clang::TextDiagnostic> printer_;
  std::set<std::pair<clang::SourceLocation, std::string>> said_;
  bool lastWasShown_ = false;
  bool hasErrors_ = false;
};

} // namespace arc_rewrite
