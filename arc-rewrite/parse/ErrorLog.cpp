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
  if (!lastWasError_)
    return;
  errors_.push_back({{level, diagnostic}});
  // After an earlier error, a type may be null.
  for (unsigned index = 0; index < diagnostic.getNumArgs(); ++index)
    if (diagnostic.getArgKind(index) == clang::DiagnosticsEngine::ak_qualtype &&
        diagnostic.getRawArg(index) != 0)
      errors_.back().types.push_back(clang::QualType::getFromOpaquePtr(
          // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Clang keeps it.
          reinterpret_cast<void*>(diagnostic.getRawArg(index))));
}

} // namespace arc_rewrite
