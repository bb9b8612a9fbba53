// Properties of raw tokens, masks and the joining of tokens.
#include "Properties.h"
#include "parse/Masks.h"
#include "parse/RawTokens.h"
#include "render/Glue.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/TargetParser/Triple.h>

namespace arc_rewrite::fuzz {
namespace {

namespace tok = clang::tok;
using llvm::StringRef;

const clang::LangOptions& language() {
  static const clang::LangOptions options = [] {
    clang::LangOptions made;
    std::vector<std::string> includes;
    clang::LangOptions::setLangDefaults(made, clang::Language::CXX, llvm::Triple(), includes,
                                        clang::LangStandard::lang_gnucxx20);
    return made;
  }();
  return options;
}

std::vector<RawToken> lex(const std::string& text) { return lexRaw(text, language()); }

std::string masked(std::string text) {
  for (const Mask& mask : maskAtForms(text, language()))
    text.replace(mask.offset, mask.text.size(), mask.text);
  return text;
}

bool isRawString(const RawToken& token) { return token.text.contains("R\""); }

/// Outside such tokens, a splice changes nothing.
bool isSensitiveToSplices(const RawToken& token) {
  return isRawString(token) || token.text.contains('\\') ||
         !llvm::all_of(token.text, clang::isPrintable) ||
         (token.kind == tok::unknown && !token.is("@"));
}

} // namespace

void checkRawTokens(const std::string& text) {
  const std::vector<RawToken> tokens = lex(text);
  const char* cursor = text.data();
  for (const RawToken& token : tokens) {
    require(token.text.begin() >= cursor, "tokens are in order, and do not overlap");
    require(token.text.empty() == (token.kind == tok::eof), "only the last token is empty");
    require(skipSplices(token.text) == token.text, "no token starts with a splice");
    cursor = token.text.end();
  }
  require(cursor == text.data() + text.size(), "the last token is at the end");
}

void checkMasks(const std::string& text) {
  const std::vector<RawToken> tokens = lex(text);
  const std::string result = masked(text);
  require(result.size() == text.size(), "masks keep the length");
  for (const auto [before, after] : llvm::zip_equal(text, result))
    require(before == after ||
                (!clang::isVerticalWhitespace(before) && !clang::isVerticalWhitespace(after)),
            "masks keep the line breaks");
  for (const Mask& mask : maskAtForms(text, language()))
    require(llvm::any_of(tokens,
                         [&](const RawToken& token) {
                           return token.text.begin() == text.data() + mask.offset &&
                                  !tok::isLiteral(token.kind);
                         }),
            "no mask starts in a comment, a literal or another token");
  if (!StringRef(text).starts_with("\xEF\xBB\xBF"))
    require(masked("@1\n" + text) == "0_\n" + result, "the quick look misses no form");

  if (llvm::any_of(tokens, isSensitiveToSplices) || StringRef(text).contains('\\'))
    return;
  std::string spliced = text;
  for (const RawToken& token : llvm::reverse(tokens))
    spliced.insert(token.text.begin() - text.data() + token.text.size() / 2, "\\\n");
  require(withoutSplices(masked(spliced)) == result, "splices change no mask");
}

void checkGlue(const std::string& text) {
  const std::vector<RawToken> tokens = lex(text);
  const auto isOrdinary = [](const RawToken& token) {
    return !llvm::is_contained({tok::eof, tok::unknown, tok::header_name}, token.kind) &&
           !isSensitiveToSplices(token);
  };
  // Every token meets its neighbour, and one from the other end.
  const auto partners =
      llvm::concat<const RawToken>(llvm::drop_begin(tokens), llvm::reverse(tokens));
  for (const auto [left, right] :
       llvm::zip(llvm::concat<const RawToken>(tokens, tokens), partners)) {
    // Two `>` may join, since they then close two templates just as well.
    if (!isOrdinary(left) || !isOrdinary(right) || (left.is(">") && right.text.starts_with(">")))
      continue;
    std::string joined = left.text.str();
    appendApart(joined, right.text);
    const std::vector<RawToken> again = lex(joined);
    require(again.size() == 3 && again[0].text == left.text && again[1].text == right.text,
            "tokens stay apart in " + joined);
  }
}

} // namespace arc_rewrite::fuzz
