// Builds the TokenStream from the tokens that the preprocessor hands to the parser.
#pragma once

#include "parse/MaskedFiles.h"
#include "parse/TokenStream.h"

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/StringSaver.h>

namespace arc_rewrite {

/// The keyword that a macro of <arc/dialect/keywords.h> stands for, or None.
Keyword keywordOfMacro(llvm::StringRef name);

class TokenRecorder : public clang::PPCallbacks {
public:
  TokenRecorder(const clang::Preprocessor& preprocessor, const MaskedFiles& masks);

  void MacroDefined(const clang::Token& name, const clang::MacroDirective* macro) override;
  void record(const clang::Token& token);
  [[nodiscard]] llvm::ArrayRef<clang::Token> recorded() const { return recorded_; }

  /// Call it once, after the files have been unmasked.
  const TokenStream& finish();

private:
  using Tokens = llvm::ArrayRef<clang::Token>;

  /// Each of these adds one piece from the front of the tokens. One that may take more than one
  /// token says how many it took.
  size_t addNext(Tokens tokens);
  size_t addKeywordMacro(llvm::StringRef macro, Tokens tokens);
  void addAngles(const clang::Token& token);
  void add(Token token, llvm::StringRef spelling);

  llvm::StringRef spellProperty(llvm::StringRef name, const clang::Token& quotedList);
  llvm::StringRef spellString(Tokens pieces);
  llvm::StringRef spell(const clang::Token& token);

  const clang::Preprocessor& preprocessor_;
  const clang::SourceManager& sources_;
  const MaskedFiles& masks_;
  TokenStream stream_;
  std::vector<clang::Token> recorded_;
  /// By where the first token of the macro's body is written.
  llvm::DenseMap<clang::SourceLocation, llvm::StringRef> keywordMacros_;
  llvm::BumpPtrAllocator arena_;
  llvm::StringSaver strings_{arena_};
  bool inPragma_ = false;
};

} // namespace arc_rewrite
