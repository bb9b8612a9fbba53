// Notes a parse's one input that is not a file or a flag.
#pragma once

#include "parse/InputLog.h"
#include "parse/ParseOptions.h"

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>

namespace arc_rewrite {

class ClockWatcher : public clang::PPCallbacks {
public:
  ClockWatcher(const clang::Preprocessor&, const ParseOptions& options) : inputs_(options.inputs) {}

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& macro,
                    clang::SourceRange, const clang::MacroArgs*) override {
    if (inputs_ && macro.getMacroInfo()->isBuiltinMacro() &&
        llvm::is_contained({"__DATE__", "__TIME__", "__TIMESTAMP__"},
                           name.getIdentifierInfo()->getName()))
      inputs_->markUnrepeatable();
  }

private:
  InputLog* inputs_;
};

} // namespace arc_rewrite
