// Groups each error with its notes.
#include "parse/ErrorLog.h"

namespace arc_rewrite {

void ErrorLog::HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                                const clang::Diagnostic& diagnostic) {
  if (level == clang::DiagnosticsEngine::Note) {
    if (lastWasError_)
      errors_.back().notes.emplace_back(level, diagnostic);
    return;
  }
  lastWasError_ = level >= clang::DiagnosticsEngine::Error;
  if (lastWasError_)
    errors_.push_back({{level, diagnostic}});
}

} // namespace arc_rewrite
