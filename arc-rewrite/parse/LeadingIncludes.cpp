// Preprocesses as far as the first token, with the headers that it collects left empty.
#include "parse/LeadingIncludes.h"

#include "parse/Limits.h"
#include "parse/ReportingAction.h"

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/ADT/StringSet.h>

namespace arc_rewrite {
namespace {

using clang::MacroDefinition;
using clang::SourceLocation;
using clang::SourceRange;
using llvm::StringRef;

/// Stops at whatever could affect the headers, or be affected by them, other than through a name.
class Collector : public clang::PPCallbacks {
public:
  Collector(clang::Preprocessor& preprocessor, const KnownHeaders& known)
      : sources_(preprocessor.getSourceManager()), known_(known) {}

  [[nodiscard]] const LeadingIncludes& result() const { return result_; }

  void InclusionDirective(SourceLocation, const clang::Token& directive, StringRef name,
                          bool isAngled, clang::CharSourceRange, clang::OptionalFileEntryRef file,
                          StringRef, StringRef, const clang::Module*, bool,
                          clang::SrcMgr::CharacteristicKind kind) override {
    stopped_ = stopped_ || !file || !directive.getIdentifierInfo()->isStr("include");
    if (!file)
      return;
    const bool isSystem = clang::SrcMgr::isSystem(kind);
    // Each of our public headers has this one, which is the same before and after rewriting.
    if (known_.isInRuntime(*file) && name.count('/') == 1)
      collect("arc/runtime.h");
    else if (isAngled && isSystem && known_.isStandard(*file))
      collect(name);
    else if (isSystem || known_.isInRuntime(*file))
      stopped_ = true;
    else if (!stopped_)
      return;
    leaveEmpty(*file);
  }

  void MacroDefined(const clang::Token& name, const clang::MacroDirective*) override { note(name); }
  void MacroUndefined(const clang::Token& name, const MacroDefinition&,
                      const clang::MacroDirective*) override {
    note(name);
  }
  void Ifndef(SourceLocation, const clang::Token& name, const MacroDefinition&) override {
    note(name);
  }
  void Ifdef(SourceLocation, const clang::Token&, const MacroDefinition&) override { stop(); }
  void If(SourceLocation, SourceRange, ConditionValueKind) override { stop(); }
  void SourceRangeSkipped(SourceRange, SourceLocation) override { stop(); }
  void MacroExpands(const clang::Token&, const MacroDefinition&, SourceRange,
                    const clang::MacroArgs*) override {
    stop();
  }

  void PragmaDirective(SourceLocation hash, clang::PragmaIntroducerKind) override {
    if (!isPredefined(hash) &&
        !StringRef(sources_.getCharacterData(hash)).starts_with("#pragma once"))
      stop();
  }

private:
  void stop() { stopped_ = true; }

  [[nodiscard]] bool isPredefined(SourceLocation location) const {
    return !sources_.getFileEntryRefForID(sources_.getFileID(location));
  }

  void note(const clang::Token& macro) {
    if (isPredefined(macro.getLocation()))
      return;
    const StringRef name = macro.getIdentifierInfo()->getName();
    // The dialect's own macros have such names.
    stopped_ = stopped_ || name.starts_with("ARC_") || name.starts_with("__");
    macros_.push_back(name.str());
  }

  void collect(StringRef name) {
    if (stopped_ || !collected_.insert(name).second)
      return;
    result_.text += "#include <" + name.str() + ">\n";
    llvm::append_range(result_.macros, std::exchange(macros_, {}));
  }

  /// A file that has been entered may still be being read.
  void leaveEmpty(clang::FileEntryRef file) {
    if (sources_.translateFile(file).isInvalid())
      sources_.overrideFileContents(file, llvm::MemoryBuffer::getMemBuffer(""));
  }

  clang::SourceManager& sources_;
  const KnownHeaders& known_;
  LeadingIncludes result_;
  llvm::StringSet<> collected_;
  std::vector<std::string> macros_;
  bool stopped_ = false;
};

} // namespace

LeadingIncludes findLeadingIncludes(clang::Preprocessor& preprocessor, const KnownHeaders& known) {
  const clang::PreprocessorOptions& options = preprocessor.getPreprocessorOpts();
  if (!options.Includes.empty() || !options.MacroIncludes.empty() ||
      !options.ImplicitPCHInclude.empty() ||
      preprocessor.getHeaderSearchInfo().getHeaderSearchOpts().ImplicitModuleMaps)
    return {};
  const auto& collector = attach<Collector>(preprocessor, known);
  attach<ExpansionLimits>(preprocessor);
  preprocessor.EnterMainSourceFile();
  clang::Token first{};
  preprocessor.Lex(first);
  return collector.result();
}

} // namespace arc_rewrite
