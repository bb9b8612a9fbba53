// Holds Clang's errors until the parse ends. Only then is it known which of them count, and only
// then do the buffers hold the user's text.
#pragma once

#include <clang/AST/TypeBase.h>
#include <clang/Basic/Diagnostic.h>

#include <vector>

namespace arc_rewrite {

struct ClangError {
  clang::StoredDiagnostic diagnostic;
  std::vector<clang::StoredDiagnostic> notes = {};
  /// Those that the message names.
  llvm::SmallVector<clang::QualType, 2> types = {};
};

class ErrorLog : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& diagnostic) override;

  [[nodiscard]] llvm::ArrayRef<ClangError> errors() const { return errors_; }

private:
  std::vector<ClangError> errors_;
  bool lastWasError_ = false;
};

} // namespace arc_rewrite
