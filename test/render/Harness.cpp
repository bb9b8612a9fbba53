// Finds tokens by their spelling, and runs the renderer.
#include "Harness.h"

#include "parse/Parse.h"
#include "render/Renderer.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

namespace arc_rewrite::test {
std::vector<TokenRange> Editor::findAll(llvm::StringRef words) const {
  const auto wanted = llvm::to_vector(llvm::split(words, ' '));
  const auto length = static_cast<TokenIndex>(wanted.size());
  std::vector<TokenRange> found;
  for (TokenIndex first = 1; first + length < tokens.size(); ++first)
    if (llvm::all_of(llvm::seq(length), [&](TokenIndex word) {
          return tokens.spelling(first + word) == wanted[word];
        }))
      found.push_back({first, first + length - 1});
  EXPECT_FALSE(found.empty()) << "no tokens spell " << words.str();
  return found;
}

TokenRange Editor::find(llvm::StringRef words, size_t occurrence) const {
  return findAll(words).at(occurrence);
}

void Editor::wrap(llvm::StringRef words, const std::string& before, const std::string& after) {
  for (const TokenRange range : findAll(words))
    wrap(range, {before}, {after});
}

void Editor::replace(llvm::StringRef words, const std::string& text) {
  for (const TokenRange range : findAll(words))
    replace(range, {text});
}

void Editor::wrap(TokenRange range, Text before, Text after) {
  edits.push_back({Edit::Kind::Wrap, range, std::move(before), std::move(after)});
}

void Editor::replace(TokenRange range, Text text) {
  edits.push_back({Edit::Kind::Replace, range, std::move(text)});
}

std::string render(const ParseOptions& options, const Editing& editing) {
  std::optional<std::string> output;
  testing::internal::CaptureStderr();
  const bool succeeded = parse(options, [&](const Unit& unit) {
    Editor editor(unit.tokens);
    editing(editor);
    if (std::optional<Rendered> rendered = applyEdits(unit, editor.edits))
      output = std::move(rendered->text);
  });
  const std::string diagnostics = testing::internal::GetCapturedStderr();
  EXPECT_EQ(succeeded, output.has_value());
  return output.value_or(diagnostics);
}

std::string renderCode(const std::string& code, const Editing& editing) {
  const std::string output = render(project({{"main.cpp", sourceAround(code)}}), editing);
  llvm::StringRef rest = output;
  if (rest.consume_front("#define ARC_REWRITTEN 1\n#line 1 \"/project/main.cpp\"\n")) {
    EXPECT_TRUE(rest.consume_front(opening) && rest.consume_back(closing)) << output;
  }
  return rest.str();
}

std::vector<std::string> placedTokens(const ParseOptions& options) {
  std::vector<std::string> placed;
  EXPECT_TRUE(parse(options, [&](const Unit& unit) {
    for (TokenIndex token = 1; token + 1 < unit.tokens.size(); ++token) {
      const clang::PresumedLoc place =
          unit.sources.getPresumedLoc(unit.sources.getFileLoc(unit.tokens[token].location));
      placed.push_back((llvm::Twine(place.getFilename()) + ":" + llvm::Twine(place.getLine()) +
                        ":" + unit.tokens.spelling(token))
                           .str());
    }
  }));
  return placed;
}

} // namespace arc_rewrite::test
