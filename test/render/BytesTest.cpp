// Edits to tokens that are written in the main file.
#include "Harness.h"

namespace arc_rewrite::test {
namespace {

TEST(Bytes, PlainSourceIsUnchanged) {
  const std::string source = "\xEF\xBB\xBFint x; // caf\xE9\r\nint y;";
  EXPECT_EQ(render(project({{"main.cpp", source}}), [](Editor&) {}), source);
}

TEST(Bytes, OnlyTheByteOrderMarkIsLost) {
  const auto options = project(
      {{"main.cpp", "\xEF\xBB\xBF#include <arc/arc.h>\r\n// caf\xE9\r\nin\\\r\nt x =\t1;"}});
  EXPECT_EQ(render(options, wrapping("1")),
            "#define ARC_REWRITTEN 1\n#line 1 \"/project/main.cpp\"\n"
            "#include <arc/arc.h>\r\n// caf\xE9\r\nin\\\r\nt x =\tw(1);");
}

TEST(Bytes, FileNameIsEscaped) {
  ParseOptions options = project({{"a\"b\\c.cpp", "#include <arc/arc.h>\n"}});
  options.source = "/project/a\"b\\c.cpp";
  EXPECT_TRUE(contains(render(options, [](Editor&) {}), R"(#line 1 "/project/a\"b\\c.cpp")"));
}

TEST(Bytes, WrapsHugAndNest) {
  EXPECT_EQ(renderCode("/* l */ a + b /* r */",
                       [](Editor& editor) {
                         editor.wrap("a + b", "inner(");
                         editor.wrap("a + b", "outer(");
                         editor.wrap("b");
                         editor.replace("b", "c");
                       }),
            "/* l */ outer(inner(a + w(c))) /* r */");
}

TEST(Bytes, ReplaceKeepsWhatIsNotATokenAndDropsInnerEdits) {
  EXPECT_EQ(renderCode("a + b /* c */ + // d\n#if 0\ne\n#endif\n  lo\\\nng;",
                       [](Editor& editor) {
                         editor.wrap("b");
                         editor.replace("a + b + long", "x");
                       }),
            "x /* c */ // d\n#if 0\ne\n#endif\n  \n;");
}

TEST(Bytes, ErasingLeavesNoGap) {
  EXPECT_EQ(renderCode("  __weak N* a; N* __weak b; f(__weak N*); V<N* __weak> c; N*__weak d;",
                       replacing("__weak", "")),
            "  N* a; N* b; f(N*); V<N*> c; N* d;");
}

TEST(Bytes, ClosingBracketMovesTheSpace) {
  EXPECT_EQ(renderCode("N *a; N* b; N * c; N*d; V<N *> e; N *&h;",
                       [](Editor& editor) {
                         editor.wrap("N", "S<", "");
                         editor.replace("*", ">");
                       }),
            "S<N> a; S<N> b; S<N> c; S<N>d; V<S<N>> e; S<N> &h;");
}

TEST(Bytes, NothingGlues) {
  EXPECT_EQ(renderCode("return(x); return*p;",
                       [](Editor& editor) {
                         editor.wrap("( x )");
                         editor.wrap("* p");
                       }),
            "return w((x)); return w(*p);");
  EXPECT_EQ(renderCode("f(N=0)", wrapping("N", "S<", ">")), "f(S<N> =0)");
  EXPECT_EQ(renderCode("a?b:c", wrapping("c", "::w(")), "a?b: ::w(c)");
  EXPECT_EQ(renderCode("a-(-b)", replacing("( - b )", "-b")), "a- -b");
  EXPECT_EQ(renderCode("x/(p)", replacing("( p )", "*p")), "x/ *p");
  EXPECT_EQ(renderCode("(1).f", replacing("( 1 )", "1")), "1 .f");
  EXPECT_EQ(renderCode("(0x1'ae)+1", replacing("( 0x1'ae )", "0x1'ae")), "0x1'ae +1");
  EXPECT_EQ(renderCode("a%b", wrapping("b", "::w(")), "a% ::w(b)");
  EXPECT_EQ(renderCode("L(s)", replacing("( s )", "\"s\"")), "L \"s\"");
  EXPECT_EQ(renderCode("a*\\\nb", replacing("*", "")), "a \\\nb");
}

TEST(Bytes, HalvesOfAShiftAreSeparate) {
  EXPECT_EQ(renderCode("A<B<C>> x;", wrapping("B < C >", "S<", ">*")), "A<S<B<C>>*> x;");
}

TEST(Bytes, InsertedLinesDoNotMoveLaterTokens) {
  EXPECT_EQ(renderCode("#line 40 \"g.y\"\na b", wrapping("a", "", ";\nc;")),
            "#line 40 \"g.y\"\na;\nc;\n#line 40 \"g.y\"\n b");
}

TEST(Bytes, KeywordsStandForTheirWholeSpelling) {
  const auto numberKeywords = [](Editor& editor) {
    for (const auto [number, token] : llvm::enumerate(editor.tokens.keywords()))
      editor.replace({token, token}, {"k" + std::to_string(number)});
  };
  EXPECT_EQ(renderCode("@autoreleasepool { ARC_PROPERTY(a, b) x; @property (a) y; @property z; }",
                       numberKeywords),
            "k0 { k1 x; k2 y; k3 z; }");
  EXPECT_EQ(
      renderCode("@\"a b\"; @-12; @(x); ARC_STRING(\"a\" \"b\"); @R\"(\n)\";", numberKeywords),
      "k0; k1; k2(x); k3; k4\n;");
  EXPECT_EQ(renderCode("@class A; ARC_CLASS(B); ARC_CLASS( /* c */ C );", numberKeywords),
            "k0 A; k1 B; k2 /* c */ C;");
  EXPECT_EQ(renderCode("#define WEAK __weak\n#define S @1\nWEAK a = S;\n#if 0\n@1\n#endif",
                       numberKeywords),
            "#define WEAK __weak\n#define S @1\nk0 a = k1;\n#if 0\n@1\n#endif");
  EXPECT_EQ(renderCode("#define F(x) (x x)\nF(__weak a @\"b\" @class c)",
                       [](Editor& editor) {
                         editor.replace("__weak", "");
                         editor.replace("@\"b\"", "s(\"b\")");
                         editor.replace("@class", "struct");
                       }),
            "#define F(x) (x x)\nF(a s(\"b\") struct c)");
}

TEST(Bytes, ConflictsAreRefused) {
  EXPECT_TRUE(contains(renderCode("a b c",
                                  [](Editor& editor) {
                                    editor.wrap("a b");
                                    editor.wrap("b c");
                                  }),
                       "main.cpp:3:3: error: two changes to this code overlap"));
  const auto replacingTwice = [](const char* second) {
    return renderCode("a b", [&](Editor& editor) {
      editor.replace("b", "x");
      editor.replace("b", second);
    });
  };
  EXPECT_TRUE(contains(replacingTwice("y"), "main.cpp:3:3: error: this code needs two different"));
  EXPECT_EQ(replacingTwice("x"), "a x");
}

TEST(Bytes, DeepNestingNeedsNoStack) {
  constexpr size_t depth = 100'000;
  EXPECT_EQ(renderCode("a",
                       [](Editor& editor) {
                         editor.edits.assign(depth,
                                             {Edit::Kind::Wrap, editor.find("a"), {"("}, {")"}});
                       }),
            std::string(depth, '(') + "a" + std::string(depth, ')'));
}

} // namespace
} // namespace arc_rewrite::test
