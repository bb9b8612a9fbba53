// Clang keeps an ownership qualifier only on the first pointer that it can see. It drops one from
// `auto`, a dependent type, a block and a second declarator. These are put back during the parse,
// so that whatever is deduced or instantiated from such a slot has its ownership.
#pragma once

#include "parse/QualifiedTypes.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Token.h>

namespace arc_rewrite {

class TemplateMender;

/// An attribute mends each declaration as it is made. Other types have no such hook, so this reads
/// their tokens. It repeats a block's qualifier after the caret, and marks all other types for
/// mending before their template is instantiated.
class QualifierWatcher {
public:
  explicit QualifierWatcher(clang::CompilerInstance& compiler) : compiler_(compiler) {}

  void see(const clang::Token& token);

private:
  void seeInAttribute(const clang::Token& token);
  void markNeighbours(const clang::Token& next);
  void lookForCaret(const clang::Token& token);

  clang::CompilerInstance& compiler_;
  /// Sema owns it. A source with no qualifier has none.
  TemplateMender* mender_ = nullptr;
  /// The last token that is neither an attribute nor a cv-qualifier.
  clang::Token previous_{};
  /// The tokens so far, while in an attribute.
  std::vector<clang::Token> attribute_;
  int openParentheses_ = 0;
  /// The qualifier since the previous token.
  Carrier carrier_ = Carrier::GCNone;
  /// The tokens of a qualifier, while the type that it comes before may be a block's.
  std::vector<clang::Token> qualifier_;
  int openAngles_ = 0;
};

} // namespace arc_rewrite
