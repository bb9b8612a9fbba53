// Random nested edits over random macro uses: preprocessing the output must give the source's
// expanded tokens with the edits made, and each written word must stay on its line.
#include "Harness.h"

#include <llvm/ADT/StringExtras.h>

#include <array>
#include <random>

namespace arc_rewrite::test {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

constexpr const char* definitions = R"-(#define EMPTY
#define OBJECT o + 1
#define NESTED (OBJECT)
#define SELF (SELF - 1)
#define ID(x) x
#define ALIAS ID
#define TWICE(x) x * x
#define AGAIN(x) AGAIN(x)
#define QUOTE(x) #x
#define CHECK(x) check(x, QUOTE(x))
#define DROP(x) dropped
#define PASTE(x) (x, p##OBJECT)
#define SWAP(x, y) y - x
#define SUM(x, y) ID(x) + TWICE(y)
#define LIST(...) list(0, ##__VA_ARGS__)
#define SPLIT(...) SUM(__VA_ARGS__)
#define APPLY(f, x) f(x)
#define PAIR l, r
#define LOUD(x) _Pragma("pack()") x _Pragma("pack()")
)-";

class Generator {
public:
  explicit Generator(unsigned seed) : random_(seed) {}

  std::string code(int depth) {
    std::string text;
    for (size_t count = 1 + below(3); count > 0; --count)
      text += fill(depth == 0 ? pick(leaves) : pick(forms), depth) + pick(gaps);
    return text;
  }

  /// Edits the range at random, and returns the words that should come of it.
  Words edit(Editor& editor, TokenRange range, size_t rarity) {
    const size_t choice = below(rarity);
    if (choice == 0 && isBalanced(editor.tokens, range)) {
      const bool erases = below(2) == 0;
      editor.replace(range, {erases ? "" : "new"});
      return erases ? Words() : Words{"new"};
    }
    Words words = editInside(editor, range, rarity);
    if (choice == 1 || choice == 2) {
      const auto [before, after] = pick(wraps);
      editor.wrap(range, {before}, {after});
      words.insert(words.begin(), before);
      words.emplace_back(after);
      std::erase(words, "");
    }
    return words;
  }

  size_t below(size_t limit) { return random_() % limit; }

private:
  /// `$` is more code, and `%` is a word that names its own place.
  static constexpr std::array leaves = {"%", "%", "%", "OBJECT", "NESTED", "EMPTY %", "1 >> %"};
  static constexpr std::array forms = {
      "%",           "f($)",         "ID($)",           "ALIAS($)",
      "TWICE($)",    "CHECK($)",     "DROP($)",         "PASTE($)",
      "SWAP($, $)",  "SUM($,$)",     "LIST($, $)",      "SPLIT($, $)",
      "SPLIT(PAIR)", "APPLY(ID, $)", "APPLY(ALIAS, $)", "APPLY(CHECK, $)",
      "LOUD($)",     "SELF",         "AGAIN($)",        "(__COUNTER__)",
      "OBJECT"};
  static constexpr std::array gaps = {" ", " ", " ", "\n", " /* c */ ", " // c\r\n  "};
  static constexpr std::array<std::pair<const char*, const char*>, 5> wraps = {
      {{"w (", ")"}, {"w (", ", 0 )"}, {"P <", ", Q >"}, {"first", ""}, {"", "last"}}};

  template <class Array> Array::value_type pick(const Array& array) {
    return array[below(array.size())];
  }

  std::string fill(StringRef form, int depth) {
    std::string text;
    for (const char character : form) {
      if (character == '$')
        text += code(depth - 1);
      else if (character == '%')
        text += "word" + std::to_string(words_++);
      else
        text += character;
    }
    return text;
  }

  Words editInside(Editor& editor, TokenRange range, size_t rarity) {
    if (range.first == range.last)
      return {editor.tokens.spelling(range.first).str()};
    const auto middle = static_cast<TokenIndex>(range.first + below(range.last - range.first));
    Words words = edit(editor, {range.first, middle}, rarity);
    llvm::append_range(words, edit(editor, {middle + 1, range.last}, rarity));
    return words;
  }

  static bool isBalanced(const TokenStream& tokens, TokenRange range) {
    int depth = 0;
    for (TokenIndex token = range.first; token <= range.last && depth >= 0; ++token)
      depth += (tokens.spelling(token) == "(") - (tokens.spelling(token) == ")");
    return depth == 0;
  }

  std::mt19937 random_;
  unsigned words_ = 0;
};

StringRef spellingOf(StringRef placed) { return placed.split(':').second.split(':').second; }

/// The spellings between `begin` and `end`.
Words spellings(llvm::ArrayRef<std::string> placed) {
  Words words;
  for (const std::string& token :
       placed.drop_until([](StringRef token) { return spellingOf(token) == "begin"; })
           .drop_front()
           .take_until([](StringRef token) { return spellingOf(token) == "end"; }))
    words.emplace_back(spellingOf(token));
  return words;
}

void checkSeed(unsigned seed) {
  Generator generator(seed);
  const std::string code = generator.code(1 + static_cast<int>(seed % 3));
  const auto options =
      project({{"main.cpp", definitions + sourceAround("begin start " + code + " end")}});

  Words expected;
  const std::string output = render(options, [&](Editor& editor) {
    const TokenRange range{editor.find("start").first, editor.find("end").first - 1};
    expected = generator.edit(editor, range, 6 + generator.below(60));
  });
  SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + code + "\nbecame\n" +
               StringRef(output).split("unparsed").second.str());

  const Words before = placedTokens(options);
  const Words after = placedTokens(project({{"main.cpp", output}}));
  ASSERT_FALSE(after.empty());
  ASSERT_EQ(llvm::join(spellings(after), " "), llvm::join(expected, " "));
  for (const std::string& token : after) {
    if (spellingOf(token).starts_with("word") || spellingOf(token) == "end") {
      ASSERT_TRUE(llvm::is_contained(before, token)) << token << " has moved";
    }
  }
}

TEST(Property, OutputExpandsToTheEditedTokens) {
  for (unsigned seed = 0; seed < 500 && !HasFailure(); ++seed)
    checkSeed(seed);
}

} // namespace
} // namespace arc_rewrite::test
