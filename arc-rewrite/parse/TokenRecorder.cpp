// Only copies tokens during the parse. Afterwards it folds each keyword's expansion into one token.
#include "parse/TokenRecorder.h"

#include "parse/RawTokens.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using llvm::StringRef;

/// The tokens up to the parenthesis that closes the first one.
llvm::ArrayRef<clang::Token> throughParentheses(llvm::ArrayRef<clang::Token> tokens) {
  int depth = 0;
  for (const auto [index, token] : llvm::enumerate(tokens)) {
    if (token.is(tok::l_paren))
      ++depth;
    else if (token.is(tok::r_paren) && --depth == 0)
      return tokens.take_front(index + 1);
  }
  return tokens;
}

} // namespace

Keyword keywordOfMacro(StringRef name) {
  return llvm::StringSwitch<Keyword>(name)
      .Case("__strong", Keyword::Strong)
      .Case("__weak", Keyword::Weak)
      .Case("__autoreleasing", Keyword::Autoreleasing)
      .Case("__unsafe_unretained", Keyword::Unretained)
      .Case("__bridge", Keyword::Bridge)
      .Case("__bridge_retained", Keyword::BridgeRetained)
      .Case("__bridge_transfer", Keyword::BridgeTransfer)
      .Case("__block", Keyword::BlockVariable)
      .Case("ARC_RETURNS_RETAINED", Keyword::ReturnsRetained)
      .Case("ARC_RETURNS_NOT_RETAINED", Keyword::ReturnsNotRetained)
      .Case("ARC_CONSUMED", Keyword::Consumed)
      .Cases({"ARC_AUTORELEASEPOOL", "$autoreleasepool"}, Keyword::Pool)
      .Case("$class", Keyword::Class)
      .Cases({"ARC_PROPERTY", "$property", "$Property"}, Keyword::Property)
      .Case("ARC_STRING", Keyword::Literal)
      .Default(Keyword::None);
}

TokenRecorder::TokenRecorder(const clang::Preprocessor& preprocessor, const MaskedFiles& masks)
    : preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()), masks_(masks),
      stream_(sources_) {}

void TokenRecorder::MacroDefined(const clang::Token& name, const clang::MacroDirective* macro) {
  const StringRef spelling = name.getIdentifierInfo()->getName();
  const Tokens body = macro->getMacroInfo()->tokens();
  // Other code may have a `__weak` of its own, as firmware does.
  if (keywordOfMacro(spelling) != Keyword::None && !body.empty() &&
      sources_.getFilename(name.getLocation()).ends_with("arc/dialect/keywords.h"))
    keywordMacros_[body.front().getLocation()] = spelling;
}

void TokenRecorder::record(const clang::Token& token) {
  // These pragmas pass their words on to the parser, but they are no part of the program's text.
  if (token.isOneOf(tok::annot_pragma_openmp, tok::annot_pragma_openacc))
    inPragma_ = true;
  else if (token.isOneOf(tok::annot_pragma_openmp_end, tok::annot_pragma_openacc_end))
    inPragma_ = false;
  else if (!inPragma_ && !token.isAnnotation() && !token.isOneOf(tok::eof, tok::eod))
    recorded_.push_back(token);
}

const TokenStream& TokenRecorder::finish() {
  stream_.indices_.reserve(recorded_.size());
  add({{}, tok::eof}, "");
  for (Tokens rest = recorded_; !rest.empty();)
    rest = rest.drop_front(addNext(rest));
  add({{}, tok::eof}, "");
  recorded_ = {};
  return stream_;
}

size_t TokenRecorder::addNext(Tokens tokens) {
  const clang::Token& token = tokens.front();
  const clang::SourceLocation written = sources_.getSpellingLoc(token.getLocation());
  if (const StringRef macro = keywordMacros_.lookup(written); !macro.empty())
    return addKeywordMacro(macro, tokens);

  if (const char* text = atSignOf(sources_, written); text && masks_.maskLengthAt(text) != 0) {
    const Keyword keyword = token.isLiteral() ? Keyword::Literal : Keyword::Box;
    add({token.getLocation(), tok::unknown, keyword}, {text, masks_.maskLengthAt(text)});
  } else if (token.is(tok::greatergreater)) {
    addAngles(token);
  } else {
    add({token.getLocation(), token.getKind()}, spell(token));
  }
  return 1;
}

size_t TokenRecorder::addKeywordMacro(StringRef macro, Tokens tokens) {
  const Tokens expansion = throughParentheses(tokens);
  const Keyword keyword = keywordOfMacro(macro);
  StringRef spelling =
      macro.starts_with("$") ? strings_.save("@" + macro.substr(1).lower()) : macro;
  if (keyword == Keyword::Property)
    spelling = spellProperty(spelling, expansion.drop_back(3).back()); // "list")))
  else if (keyword == Keyword::Literal)
    spelling = spellString(expansion.drop_front().drop_back(2)); // (text ""_)

  for (const clang::Token& token : expansion)
    stream_.indices_[token.getLocation()] = stream_.size();
  add({expansion.front().getLocation(), tok::unknown, keyword}, spelling);
  return expansion.size();
}

/// `>=` and `>>=` stay whole, as it is an error for either to end a template's arguments.
void TokenRecorder::addAngles(const clang::Token& token) {
  const clang::SourceLocation second = clang::Lexer::AdvanceToTokenCharacter(
      token.getLocation(), 1, sources_, preprocessor_.getLangOpts());
  add({token.getLocation(), tok::greater}, ">");
  add({second, tok::greater}, ">");
}

void TokenRecorder::add(Token token, StringRef spelling) {
  if (token.location.isValid())
    stream_.indices_[token.location] = stream_.size();
  if (token.keyword != Keyword::None)
    stream_.keywords_.push_back(stream_.size());
  stream_.tokens_.push_back(token);
  stream_.spellings_.push_back(spelling);
}

/// Also notes the attributes, for the token that is about to be added.
StringRef TokenRecorder::spellProperty(StringRef name, const clang::Token& quotedList) {
  const StringRef list = spell(quotedList).drop_front().drop_back();
  if (list.empty())
    return name;
  for (const StringRef attribute : llvm::split(list, ','))
    stream_.propertyAttributes_[stream_.size()].push_back(attribute.trim());
  return strings_.save(name + "(" + list + ")");
}

StringRef TokenRecorder::spellString(Tokens pieces) {
  const auto spellings =
      llvm::map_to_vector(pieces, [&](const auto& piece) { return spell(piece); });
  return strings_.save("@" + llvm::join(spellings, " "));
}

StringRef TokenRecorder::spell(const clang::Token& token) {
  const StringRef text(sources_.getCharacterData(token.getLocation()), token.getLength());
  // A keyword that was masked is longer than Clang saw it.
  if (const char* start = skipSplices(text).data();
      const size_t length = masks_.maskLengthAt(start))
    return strings_.save(withoutSplices({start, length}));
  return token.needsCleaning() ? strings_.save(preprocessor_.getSpelling(token)) : text;
}

} // namespace arc_rewrite
