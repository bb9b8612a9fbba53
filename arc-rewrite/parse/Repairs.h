// Clang's C++ has no `condition ? block : nullptr`, and no static_cast between a block and an
// object. A source that it rejects for one of these is parsed again, with that one token shown to
// Clang in a form that it accepts. The token stream, and so the output, keeps what was written.
#pragma once

#include "parse/ErrorLog.h"

#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/DenseMap.h>

#include <utility>

namespace clang {
class ASTContext;
}

namespace arc_rewrite {

/// A token is known by its place among the recorded ones, which is the same in every parse.
class Repairs {
public:
  /// For the token that the parser is about to get, once it has been offered to the recorder.
  void apply(const clang::Token& token, llvm::ArrayRef<clang::Token> recorded,
             clang::Preprocessor& preprocessor) const;

  /// Takes the errors of a parse that has ended, and says whether another would do better.
  bool learn(llvm::ArrayRef<ClangError> errors, llvm::ArrayRef<clang::Token> recorded);
  /// Whether anything has been learnt since this was last asked.
  bool takeNews() { return std::exchange(changed_, false); }

  /// Puts a null pointer in the AST wherever something stood in for one.
  void restore(clang::ASTContext& context) const;

private:
  /// False for a repair that did harm, and is not tried again.
  llvm::DenseMap<std::size_t, bool> inForce_;
  unsigned parses_ = 0;
  bool changed_ = false;
};

} // namespace arc_rewrite
