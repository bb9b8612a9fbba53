// Decides whether a diagnostic is shown and how severe it is. Clang's printer does the rest.
#include "report/Reporter.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/TextDiagnostic.h>
#include <llvm/Support/raw_ostream.h>

#include <optional>

namespace arc_rewrite {
namespace {

using clang::DiagnosticsEngine;
using clang::SourceLocation;

llvm::StringRef nameOf(Warning warning) {
  switch (warning) {
  case Warning::UnheldObject:
    return "arc-unheld-object";
  case Warning::RetainCycle:
    return "arc-retain-cycle";
  }
  llvm_unreachable("unknown warning");
}

/// The last flag wins, except that one that names the warning outranks a bare -Werror.
DiagnosticsEngine::Level levelOf(llvm::StringRef name, const clang::DiagnosticOptions& options) {
  bool enabled = true;
  bool allAreErrors = false;
  std::optional<bool> isError;
  for (llvm::StringRef flag : options.Warnings) {
    const bool positive = !flag.consume_front("no-");
    if (flag == "error") {
      allAreErrors = positive;
    } else if (flag == name) {
      enabled = positive;
    } else if (flag.consume_front("error=") && flag == name) {
      isError = positive;
      enabled = enabled || positive;
    }
  }
  if (!enabled || options.IgnoreWarnings)
    return DiagnosticsEngine::Ignored;
  return isError.value_or(allAreErrors) ? DiagnosticsEngine::Error : DiagnosticsEngine::Warning;
}

/// Steps out of system headers' macros, so that nobody is shown what `__weak` expands to.
SourceLocation outsideSystemMacros(SourceLocation location, const clang::SourceManager& sources) {
  while (location.isMacroID() && sources.isInSystemMacro(location))
    location = sources.getImmediateMacroCallerLoc(location);
  return location;
}

} // namespace

Reporter::Reporter(const clang::SourceManager& sources, const clang::LangOptions& language,
                   clang::DiagnosticOptions options, llvm::raw_ostream& stream)
    : sources_(sources), options_(std::move(options)) {
  if (options_.ShowColors)
    stream.enable_colors(true);
  printer_ = std::make_unique<clang::TextDiagnostic>(stream, language, options_);
}

Reporter::~Reporter() = default;

void Reporter::refuse(clang::SourceRange where, const llvm::Twine& message,
                      llvm::ArrayRef<clang::FixItHint> fixes) {
  report(Level::Error, where, message.str(), fixes);
}

void Reporter::warn(Warning warning, clang::SourceRange where, const llvm::Twine& message,
                    llvm::ArrayRef<clang::FixItHint> fixes) {
  const llvm::StringRef name = nameOf(warning);
  const Level level = levelOf(name, options_);
  if (level == Level::Ignored || sources_.isInSystemHeader(where.getBegin())) {
    lastWasShown_ = false;
    return;
  }
  const char* opening = level == Level::Error ? " [-Werror,-W" : " [-W";
  report(level, where, (message + opening + name + "]").str(), fixes);
}

void Reporter::note(clang::SourceRange where, const llvm::Twine& message) {
  if (lastWasShown_)
    print(Level::Note, where, message.str(), {});
}

void Reporter::relay(const clang::StoredDiagnostic& diagnostic) {
  hasErrors_ = hasErrors_ || diagnostic.getLevel() >= Level::Error;
  const SourceLocation location = outsideSystemMacros(diagnostic.getLocation(), sources_);
  printer_->emitDiagnostic(clang::FullSourceLoc(location, sources_), diagnostic.getLevel(),
                           diagnostic.getMessage(), diagnostic.getRanges(), diagnostic.getFixIts());
}

void Reporter::report(Level level, clang::SourceRange where, const std::string& message,
                      llvm::ArrayRef<clang::FixItHint> fixes) {
  lastWasShown_ = said_.emplace(sources_.getFileLoc(where.getBegin()), message).second;
  if (!lastWasShown_)
    return;
  hasErrors_ = hasErrors_ || level == Level::Error;
  print(level, where, message, fixes);
}

void Reporter::print(Level level, clang::SourceRange where, llvm::StringRef message,
                     llvm::ArrayRef<clang::FixItHint> fixes) {
  const SourceLocation begin = outsideSystemMacros(where.getBegin(), sources_);
  const SourceLocation end = outsideSystemMacros(where.getEnd(), sources_);
  printer_->emitDiagnostic(clang::FullSourceLoc(begin, sources_), level, message,
                           clang::CharSourceRange::getTokenRange(begin, end), fixes);
}

} // namespace arc_rewrite
