// Renders files that exist only in memory, with edits that name their tokens by spelling.
#pragma once

#include "Project.h"
#include "render/Edit.h"

#include <gtest/gtest.h>

#include <functional>

namespace arc_rewrite::test {

class Editor {
public:
  explicit Editor(const TokenStream& stream) : tokens(stream) {}

  /// Every place that has these tokens, which are separated by spaces.
  [[nodiscard]] std::vector<TokenRange> findAll(llvm::StringRef words) const;
  [[nodiscard]] TokenRange find(llvm::StringRef words, size_t occurrence = 0) const;
  [[nodiscard]] Excerpt quote(llvm::StringRef words) const { return {find(words), false, {}}; }

  /// These two change every place that has the words.
  void wrap(llvm::StringRef words, const std::string& before = "w(",
            const std::string& after = ")");
  void replace(llvm::StringRef words, const std::string& text);

  void wrap(TokenRange range, Text before, Text after);
  void replace(TokenRange range, Text text);

  const TokenStream& tokens;
  std::vector<Edit> edits;
};

using Editing = std::function<void(Editor&)>;

/// The output, or the diagnostics if there is none.
std::string render(const ParseOptions& options, const Editing& editing);

/// What becomes of the code in sourceAround().
std::string renderCode(const std::string& code, const Editing& editing);

/// Each token of the source after preprocessing, as `file:line:spelling`.
std::vector<std::string> placedTokens(const ParseOptions& options);

inline Editing wrapping(const std::string& words, const std::string& before = "w(",
                        const std::string& after = ")") {
  return [=](Editor& editor) { editor.wrap(words, before, after); };
}

inline Editing replacing(const std::string& words, const std::string& text) {
  return [=](Editor& editor) { editor.replace(words, text); };
}

inline testing::AssertionResult contains(llvm::StringRef text, llvm::StringRef part) {
  return testing::AssertionResult(text.contains(part)) << "in:\n" << text.str();
}

} // namespace arc_rewrite::test
