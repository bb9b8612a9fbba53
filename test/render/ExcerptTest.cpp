// Edits whose text quotes other tokens.
#include "Harness.h"

namespace arc_rewrite::test {
namespace {

Editing quotingAfterZ(const std::string& words) {
  return [=](Editor& editor) { editor.wrap(editor.find("z"), {}, {editor.quote(words)}); };
}

TEST(Excerpts, ErasingAndQuotingMoves) {
  EXPECT_EQ(renderCode("z; (a, // c\n  b)",
                       [](Editor& editor) {
                         editor.wrap("a");
                         editor.replace("( a , b )", "");
                         editor.wrap(editor.find("z"), {}, {editor.quote("( a , b )")});
                       }),
            "z(w(a), b); // c\n  ");
}

TEST(Excerpts, OneLineHasNoDirectives) {
  EXPECT_TRUE(contains(
      renderCode("#define K 1\nz; a\n#if 0\nb\n#else\nK\n#endif\nc", quotingAfterZ("a 1 c")),
      "\nz a K c; a\n"));
}

TEST(Excerpts, PartOfAMacroUseIsCopied) {
  EXPECT_TRUE(contains(
      renderCode("#define K 1\n#define M(x) f(x, y)\nz; M(a + K)", quotingAfterZ("( a + 1 , y")),
      "\nz(a + K, y; M(a + K)"));
}

TEST(Excerpts, CopiesKeepTheirLineAndCounterValues) {
  EXPECT_EQ(renderCode("z;\n__LINE__ + __COUNTER__", quotingAfterZ("4 + 0")),
            "z 4 + 0;\n__LINE__ + __COUNTER__");
}

TEST(Excerpts, WrapAroundTheHolderIsNotRepeated) {
  EXPECT_EQ(renderCode("a b",
                       [](Editor& editor) {
                         Excerpt copy = editor.quote("a b");
                         copy.ownEdits.push_back({Edit::Kind::Replace, editor.find("b"), {"c"}});
                         editor.replace(copy.range, {"[", copy, "]"});
                         editor.wrap("a b");
                       }),
            "w([a c])");
}

TEST(Excerpts, TwinsKeepLinesAndHaveTheirOwnEdits) {
  EXPECT_EQ(renderCode("  T f( // c\n    a); z",
                       [](Editor& editor) {
                         const TokenRange range = editor.find("T f ( a ) ;");
                         editor.wrap("a");
                         editor.replace("T", "U");
                         for (const char* type : {"V", "W"}) {
                           const Edit own{Edit::Kind::Replace, editor.find("T"), {type}};
                           editor.wrap(range, {}, {Excerpt{range, true, {own}}});
                         }
                       }),
            "  U f( // c\n    w(a));\n"
            "#line 3 \"/project/main.cpp\"\n  V f( // c\n    w(a));\n"
            "#line 3 \"/project/main.cpp\"\n  W f( // c\n    w(a));\n"
            "#line 4 \"/project/main.cpp\"\n z");
}

TEST(Excerpts, TwinDoesNotSplitAConditional) {
  EXPECT_TRUE(contains(renderCode("#if 1\na\n#endif\nb",
                                  [](Editor& editor) {
                                    const TokenRange range = editor.find("a b");
                                    editor.wrap(range, {}, {Excerpt{range, true, {}}});
                                  }),
                       "b\n#line 4 \"/project/main.cpp\"\na\n#line 6 \"/project/main.cpp\"\nb\n"));
}

TEST(Excerpts, QuotingEachOtherEnds) {
  EXPECT_EQ(renderCode("a; b",
                       [](Editor& editor) {
                         editor.wrap(editor.find("a"), {}, {editor.quote("b")});
                         editor.wrap(editor.find("b"), {}, {editor.quote("a")});
                       }),
            "a b a; b a b");
}

} // namespace
} // namespace arc_rewrite::test
