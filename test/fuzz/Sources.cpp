// Properties of the steps that read a whole source, which are held against Clang's preprocessor.
#include "../render/Project.h"
#include "Properties.h"
#include "parse/Parse.h"
#include "parse/RawTokens.h"
#include "parse/Survey.h"
#include "render/Renderer.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

namespace arc_rewrite::fuzz {
namespace {

using llvm::StringRef;

/// A token after preprocessing.
struct Word {
  std::string spelling;
  /// Zero if it may be on any line.
  unsigned line = 0;
};

ParseOptions quietProject(const test::Files& files) {
  ParseOptions options = test::project(files);
  options.flags.emplace_back("-nostdinc");
  options.diagnostics = &llvm::nulls();
  return options;
}

/// The input could otherwise name any file on this machine, or ask Clang to crash.
bool reachesOut(const std::string& text) {
  const std::string joined = withoutSplices(text);
  return llvm::any_of(std::array{"\"/", "</", "..", "__debug", "embed"},
                      [&](StringRef part) { return StringRef(joined).contains(part); });
}

/// Clang refuses these wherever it does parse, and an edit can make one mean something.
bool hasStrayCharacter(const TokenStream& tokens) {
  return llvm::any_of(llvm::seq(tokens.size()), [&](TokenIndex index) {
    return tokens[index].kind == clang::tok::unknown && tokens[index].keyword == Keyword::None;
  });
}

Word wordAt(const Unit& unit, TokenIndex index) {
  const clang::SourceLocation location = unit.tokens[index].location;
  if (!location.isFileID())
    return {unit.tokens.spelling(index).str()};
  // To Clang, a splice before a token is part of it.
  const clang::SourceLocation start =
      clang::Lexer::AdvanceToTokenCharacter(location, 0, unit.sources, unit.context.getLangOpts());
  return {unit.tokens.spelling(index).str(), unit.sources.getPresumedLineNumber(start)};
}

/// Replaces the dialect's words and wraps some numbers and names. Gives the words that must result.
std::vector<Word> edit(const Unit& unit, std::vector<Edit>& edits) {
  std::vector<Word> words;
  for (TokenIndex index = 1; index + 1 < unit.tokens.size(); ++index) {
    const Token& token = unit.tokens[index];
    const bool isWrapped =
        index > 7 && index % 3 == 0 &&
        (token.kind == clang::tok::identifier || token.kind == clang::tok::numeric_constant);
    if (token.keyword != Keyword::None) {
      edits.push_back({Edit::Kind::Replace, {index, index}, {"fuzzWord"}});
      words.push_back({"fuzzWord"});
    } else if (isWrapped) {
      edits.push_back({Edit::Kind::Wrap, {index, index}, {"fuzzWrap["}, {"]"}});
      words.insert(words.end(), {{"fuzzWrap"}, {"["}, wordAt(unit, index), {"]"}});
    } else {
      words.push_back(wordAt(unit, index));
    }
  }
  return words;
}

void requireWords(const test::Files& files, const std::vector<Word>& wanted) {
  const std::string& output = files.at("main.cpp");
  const bool parses = parse(quietProject(files), [&](const Unit& unit) {
    require(unit.tokens.size() == wanted.size() + 2, "no token is lost or gained in\n" + output);
    for (const auto [index, word] : llvm::enumerate(wanted)) {
      const Word found = wordAt(unit, index + 1);
      require(found.spelling == word.spelling && (word.line == 0 || found.line == word.line),
              word.spelling + " keeps its spelling and its line in\n" + output);
    }
  });
  require(parses, "this output parses:\n" + output);
}

} // namespace

void checkSurvey(const std::string& text) {
  const std::string head = text.substr(0, text.find_first_of("{(;"));
  if (reachesOut(head))
    return;
  const ParseOptions options = quietProject(
      {{"main.cpp", head}, {"probe.h", "#include <arc/arc.h>\n"}, {"plain.h", "int plain;\n"}});
  const std::optional<Survey> found = survey(options);
  require(found.has_value(), "any text can be surveyed");
  const bool succeeds = parse(options, [&](const Unit& unit) {
    require(!found->plainText || !unit.files.usesDialect(), "what is found plain has not opted in");
    const bool reachesRuntime = llvm::any_of(unit.files.inclusions(), [](const Inclusion& each) {
      return each.file.getName().starts_with("/runtime");
    });
    require(found->leading.text.empty() || reachesRuntime, "a leading include is included");
  });
  require(!found->plainText || *found->plainText == head, "plain text is passed on unchanged");
  require(!found->plainText || succeeds, "the parse accepts what is found plain");
}

void checkRendering(const std::string& text) {
  if (reachesOut(text) || StringRef(text).contains("__TIME"))
    return;
  // The seeds' own headers are not here.
  std::string code;
  for (const StringRef line : llvm::split(text, '\n'))
    code += (line.starts_with("#include") ? "" : line.str()) + '\n';
  // Then any text is one template's body.
  std::erase_if(code, [](char next) { return next == '{' || next == '}'; });
  const std::string source = test::sourceAround(code);
  const bool isInHeader = text.size() % 2 == 0;
  std::vector<Word> wanted;
  std::optional<Rendered> rendered;
  const bool succeeds =
      parse(quietProject({{"main.cpp", isInHeader ? "#include \"a.h\"" : source}, {"a.h", source}}),
            [&](const Unit& unit) {
              if (unit.reporter.hasErrors() || hasStrayCharacter(unit.tokens))
                return;
              std::vector<Edit> edits;
              wanted = edit(unit, edits);
              rendered = applyEdits(unit, edits);
            });
  if (succeeds && rendered)
    requireWords({{"main.cpp", rendered->text}, {"a.h", source}}, wanted);
}

} // namespace arc_rewrite::fuzz
