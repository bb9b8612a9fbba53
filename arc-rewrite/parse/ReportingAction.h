// One run of Clang, whose errors are held back for a subclass to report as it sees fit.
#pragma once

#include "parse/ErrorLog.h"
#include "parse/ParseOptions.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>

#include <optional>

namespace arc_rewrite {

class ReportingAction : public clang::ASTFrontendAction {
public:
  /// Returns false if an error was printed. The stack is large enough for deeply nested code.
  bool run(const ParseOptions& options, llvm::ArrayRef<const char*> extraFlags);

protected:
  /// Calls runParser(), and returns false if it printed an error.
  virtual bool parseAndReport() = 0;

  void runParser() { ASTFrontendAction::ExecuteAction(); }
  [[nodiscard]] const ErrorLog& log() const { return log_; }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef file) override;
  void ExecuteAction() final;

private:
  const ParseOptions* options_ = nullptr;
  ErrorLog log_;
  std::optional<bool> succeeded_;
};

/// Makes callbacks that the preprocessor owns.
template <class Callbacks, class... Arguments>
Callbacks& attach(clang::Preprocessor& preprocessor, const Arguments&... arguments) {
  auto owned = std::make_unique<Callbacks>(preprocessor, arguments...);
  Callbacks& callbacks = *owned;
  preprocessor.addPPCallbacks(std::move(owned));
  return callbacks;
}

} // namespace arc_rewrite
