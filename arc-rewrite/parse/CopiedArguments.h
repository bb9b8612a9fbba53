// In `same(strong, weak)`, Clang deduces two types for the T of `const T&`. A source that it
// rejects for this is parsed again with a `+` before the weak or unretained argument, so that the
// reference binds to a copy. The token stream, and so the output, has no such `+`.
#pragma once

#include "parse/ErrorLog.h"

#include <clang/AST/ASTContext.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/DenseMap.h>

#include <utility>

namespace arc_rewrite {

/// An argument is known by the place, among the recorded tokens, of the one before it.
class CopiedArguments {
public:
  /// For a token that the parser is about to get, once it has been offered to the recorder.
  void apply(const clang::Token& token, llvm::ArrayRef<clang::Token> recorded,
             clang::Preprocessor& preprocessor) const;

  /// Takes a parse that has ended, and says whether another would do better.
  bool learn(llvm::ArrayRef<ClangError> errors, llvm::ArrayRef<clang::Token> recorded,
             clang::ASTContext& context);
  /// Whether anything has been learnt since this was last asked.
  bool takeNews() { return std::exchange(changed_, false); }

  /// Takes each `+` out of the AST again, and leaves the read of its operand.
  void restore(llvm::ArrayRef<clang::Token> recorded, clang::ASTContext& context) const;

private:
  /// False where a copy did not help, so that Clang's first error stands.
  llvm::DenseMap<std::size_t, bool> isCopied_;
  bool changed_ = false;
};

} // namespace arc_rewrite
