// Clang and the stages after it recurse once for each level of nesting in the user's code.
#include "parse/ReportingAction.h"

#include "parse/ClockWatcher.h"
#include "parse/Compiler.h"

#include <clang/AST/ASTConsumer.h>
#include <llvm/Support/thread.h>

#include <sys/resource.h>

namespace arc_rewrite {
namespace {

/// Only the pages in use take memory, but all of them count against `ulimit -v` and `ulimit -d`.
unsigned stackBytes() {
  rlim_t bytes = 512U << 20;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min(bytes, limit.rlim_cur / 4);
  return static_cast<unsigned>(bytes);
}

} // namespace

bool ReportingAction::run(const ParseOptions& options, llvm::ArrayRef<const char*> extraFlags) {
  const auto compiler = makeCompiler(options, extraFlags, log_);
  if (!compiler)
    return false;
  options_ = &options;
  llvm::thread(std::optional(stackBytes()), [&] { compiler->ExecuteAction(*this); }).join();
  if (succeeded_)
    return *succeeded_;

  // Clang gave up before it began to parse.
  for (const ClangError& error : log_.errors())
    commandError(*options.diagnostics) << error.diagnostic.getMessage() << '\n';
  return false;
}

void ReportingAction::ExecuteAction() {
  attach<ClockWatcher>(getCompilerInstance().getPreprocessor(), *options_);
  succeeded_ = parseAndReport();
}

std::unique_ptr<clang::ASTConsumer> ReportingAction::CreateASTConsumer(clang::CompilerInstance&,
                                                                       llvm::StringRef) {
  return std::make_unique<clang::ASTConsumer>();
}

} // namespace arc_rewrite
