// Clang's lexer finds the tokens. What lies between them is space and comments.
#include "views/Highlighting.h"

#include "parse/RawTokens.h"
#include "parse/TokenRecorder.h"

#include <clang/Basic/IdentifierTable.h>
#include <llvm/TargetParser/Triple.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;

clang::LangOptions newestCxx() {
  clang::LangOptions language;
  std::vector<std::string> includes;
  clang::LangOptions::setLangDefaults(language, clang::Language::CXX, llvm::Triple(), includes,
                                      clang::LangStandard::lang_cxx23);
  language.Char8 = language.Coroutines = language.CXXOperatorNames = true;
  return language;
}

Highlight highlightOf(const RawToken& token, const RawToken* previous,
                      clang::IdentifierTable& keywords) {
  const auto startsDirective = [](const RawToken* each) {
    return each && each->startsLine && each->kind == tok::hash;
  };
  if (startsDirective(&token) || (startsDirective(previous) && !token.startsLine))
    return Highlight::Directive;
  if (token.kind == tok::numeric_constant)
    return Highlight::Number;
  if (tok::isLiteral(token.kind))
    return Highlight::String;
  if (token.text == "@")
    return Highlight::Dialect;
  if (token.kind != tok::raw_identifier)
    return Highlight::Plain;
  if (keywordOfMacro(token.text) != Keyword::None || (previous && previous->text == "@"))
    return Highlight::Dialect;
  const bool isKeyword = keywords.get(token.text).getTokenID() != tok::identifier ||
                         token.text == "override" || token.text == "final";
  return isKeyword ? Highlight::Keyword : Highlight::Name;
}

} // namespace

std::vector<Highlight> highlight(const std::string& text) {
  const clang::LangOptions language = newestCxx();
  clang::IdentifierTable keywords(language);
  std::vector<Highlight> bytes(text.size(), Highlight::Plain);
  const RawToken* previous = nullptr;
  const auto paint = [&](llvm::StringRef part, Highlight how) {
    std::fill_n(bytes.begin() + (part.data() - text.data()), part.size(), how);
  };
  for (const RawToken& token : lexRaw(text, language)) {
    const char* gap = previous ? previous->text.end() : text.data();
    paint(llvm::StringRef(gap, static_cast<size_t>(token.text.begin() - gap)).trim(),
          Highlight::Comment);
    paint(token.text, highlightOf(token, previous, keywords));
    previous = &token;
  }
  return bytes;
}

} // namespace arc_rewrite
