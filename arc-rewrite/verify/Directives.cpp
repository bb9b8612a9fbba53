// Reads directives without obeying them.
#include "verify/Directives.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using Tokens = llvm::ArrayRef<RawToken>;

RawLine::Kind kindOfDirective(llvm::StringRef name) {
  return llvm::StringSwitch<RawLine::Kind>(name)
      .StartsWith("if", RawLine::Kind::If)
      .StartsWith("el", RawLine::Kind::Else)
      .Case("endif", RawLine::Kind::Endif)
      .Cases({"define", "undef"}, RawLine::Kind::Define)
      .StartsWith("include", RawLine::Kind::Include)
      .Default(RawLine::Kind::Other);
}

void readDefinition(Tokens tokens, RawLine& line) {
  const RawToken& name = tokens.consume_front();
  line.macro = name.word();
  Tokens parameters;
  if (!tokens.empty() && tokens.front().kind == tok::l_paren && touch(name, tokens.front()))
    parameters =
        tokens.take_until([](const RawToken& token) { return token.kind == tok::r_paren; });
  for (const RawToken& token : tokens.drop_front(parameters.size()))
    if (token.kind != tok::raw_identifier || llvm::none_of(parameters, [&](const RawToken& each) {
          return each.word() == token.word();
        }))
      line.tokens.push_back(token);
}

RawLine readLine(Tokens tokens) {
  RawLine line;
  line.start = tokens.front().text.begin();
  if (tokens.front().kind == tok::hash && tokens.size() > 1) {
    line.kind = kindOfDirective(tokens[1].word());
    line.testsDefinition = tokens[1].text.ends_with("def");
    tokens = tokens.drop_front(2);
  }
  if (line.kind == RawLine::Kind::Define && !tokens.empty())
    readDefinition(tokens, line);
  else
    line.tokens.assign(tokens.begin(), tokens.end());
  return line;
}

} // namespace

std::vector<RawLine> splitLines(llvm::StringRef text, const clang::LangOptions& language) {
  const std::vector<RawToken> tokens = lexRaw(text, language);
  std::vector<RawLine> lines;
  for (Tokens rest = Tokens(tokens).drop_back(); !rest.empty();) {
    const size_t length =
        1 +
        rest.drop_front().take_until([](const RawToken& each) { return each.startsLine; }).size();
    lines.push_back(readLine(rest.take_front(length)));
    rest = rest.drop_front(length);
  }
  return lines;
}

} // namespace arc_rewrite
