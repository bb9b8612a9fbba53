// The limits on a source's size and nesting. Within them, neither Clang nor a later stage runs out
// of stack. Nothing can stop Clang in mid-parse, so passing one prints an error and exits.
#pragma once

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/SmallVector.h>

#include <cstdint>

namespace arc_rewrite {

/// Limits what the preprocessor does.
class ExpansionLimits : public clang::PPCallbacks {
public:
  explicit ExpansionLimits(const clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& definition,
                    clang::SourceRange range, const clang::MacroArgs* arguments) override;
  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind kind, clang::FileID previous,
                        clang::SourceLocation location) override;

private:
  const clang::Preprocessor& preprocessor_;
  std::uint64_t expansions_ = 0;
  std::uint64_t inclusions_ = 0;
};

/// Limits the depth of the syntax tree, which it bounds from the tokens before Clang builds it.
class NestingLimits {
public:
  explicit NestingLimits(const clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  void see(const clang::Token& token);

private:
  /// The statement or list that is open within one pair of brackets.
  struct Level {
    bool isBrace = false;
    /// The depth of the levels around it.
    std::uint64_t outer = 0;
    /// Operators, keywords and brackets, since the last comma or the end of the last statement.
    std::uint64_t operators = 0;
    /// Those of earlier branches of this `if`, each of which holds the next.
    std::uint64_t branches = 0;
    std::uint64_t commas = 0;
    bool hasEnded = false;

    [[nodiscard]] std::uint64_t depth() const { return outer + operators + branches; }
  };

  void open(const clang::Token& token);
  void close(const clang::Token& token);
  void endStatement(const clang::Token& token);

  const clang::Preprocessor& preprocessor_;
  llvm::SmallVector<Level> levels_ = {Level{}};
  std::uint64_t braces_ = 0;
  std::uint64_t tokens_ = 0;
};

} // namespace arc_rewrite
