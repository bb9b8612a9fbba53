// Edits to tokens that come from macros.
#include "Harness.h"

namespace arc_rewrite::test {
namespace {

/// What becomes of the code that follows the definitions.
std::string renderUse(const std::string& definitions, const std::string& code,
                      const Editing& editing) {
  const std::string output = renderCode(definitions + "\n" + code, editing);
  llvm::StringRef rest = output;
  EXPECT_TRUE(rest.consume_front(definitions + "\n")) << output;
  return rest.str();
}

TEST(Macros, EdgeGoesAroundTheUse) {
  EXPECT_EQ(renderUse("#define M(x) x->f", "M(a).g", wrapping("a -> f . g")), "w(M(a).g)");
  EXPECT_EQ(renderUse("#define M(x) x\n#define N M", "N(a);", wrapping("a")), "w(N(a));");
  EXPECT_EQ(renderUse("#define M a + b", "M;", wrapping("b", "", " + c")), "M + c;");
  EXPECT_EQ(renderUse("#define M(x) -x", "M(a /* c */\n);", replacing("- a", "b")), "b /* c */\n;");
}

TEST(Macros, ArgumentIsEditedInPlace) {
  EXPECT_EQ(renderUse("#define M(x) (x + x)", "M(a * b)", wrapping("a", "w(", ", 1)")),
            "M(w(a, 1) * b)");
  EXPECT_EQ(renderUse("#define F(x) [x]\n#define G(...) {F(__VA_ARGS__)}", "G(b + F(a))",
                      wrapping("[ a ]")),
            "G(b + w(F(a)))");
  EXPECT_EQ(renderUse("#define M(n, x) f(#n, x)", "M(a, b)", wrapping("b")), "M(a, w(b))");
  EXPECT_EQ(
      renderUse("#define M(f, ...) g(f, ##__VA_ARGS__)\n#define K 1", "M(a, K)", wrapping("1")),
      "M(a, w(K))");
}

TEST(Macros, UseIsExpandedWhenCopiesDiffer) {
  EXPECT_EQ(renderUse("#define M(x) (x + x)", "M(a) M(b)",
                      [](Editor& editor) { editor.wrap(editor.find("a", 1), {"w("}, {")"}); }),
            "(a + w(a)) M(b)");
}

TEST(Macros, StringifiedAndPastedArgumentsKeepTheirText) {
  EXPECT_EQ(renderUse("#define S(x) #x\n#define M(x) f(x, S(x))", "M(a + b)", wrapping("a")),
            "f(w(a) + b, \"a + b\")");
  EXPECT_EQ(renderUse("#define M(x) f(x, n##x)", "M(a)", wrapping("a")), "f(w(a), na)");
  EXPECT_EQ(renderUse("#define M(x, y) f(#x, x, #y)", "M(g(@\"text\"), @12)",
                      replacing("@\"text\"", "s")),
            R"-(f("g(@\"text\")", g(s), "@12"))-");
}

TEST(Macros, TextThatWouldSplitAnArgumentForcesExpansion) {
  EXPECT_EQ(renderUse("#define M(x) (x)", "M(a)", wrapping("a", "P<", ", b>")), "(P<a, b>)");
  EXPECT_EQ(renderUse("#define M(x, y) (x + y)", "M(a, b)", wrapping("a + b")), "(w(a + b))");
  EXPECT_EQ(renderUse("#define P a, b\n#define H(x, y) (x - y)\n#define M(x) H(x)", "M(P)",
                      wrapping("a")),
            "(w(a) - b)");
}

TEST(Macros, ExpansionKeepsLinesAndComments) {
  EXPECT_EQ(renderUse("#define M(x, y) do { f(x, y); } while (0)", "M(a, // one\n  b /* two */\n);",
                      wrapping("f")),
            "do { w(f)(a, // one\n  b); } while (0) /* two */\n;");
  EXPECT_EQ(renderUse("#define M(x, y) f(y, x)", "M(a,\nb);", wrapping("f")),
            "w(f)(\nb, \n#line 4 \"/project/main.cpp\"\na)\n#line 5 \"/project/main.cpp\"\n;");
}

TEST(Macros, ExpandedUseInAnArgumentStartsOnItsLine) {
  EXPECT_EQ(renderUse("#define G(x) g(x)\n#define M(x) f(x)", "M(\n  G(a));", wrapping("g")),
            "f(\n  w(g)(a));");
}

TEST(Macros, NestedUsesWithoutEditsStay) {
  EXPECT_EQ(renderUse("#define K 1 + 2\n#define G(x) [x]\n#define M(x) f(x, K, G(x))", "M(G(a))",
                      wrapping("f")),
            "w(f)(G(a), K, [G(a)])");
}

TEST(Macros, SelfReferenceExpandsOnce) {
  EXPECT_EQ(renderUse("#define s (s + 1)\n#define M f(s)", "M", wrapping("f")), "w(f)(s)");
  EXPECT_EQ(renderUse("#define s (s + 1)", "s;", wrapping("1")),
            "\n#pragma push_macro(\"s\")\n#undef s\n#line 4 \"/project/main.cpp\"\n(s + w(1))"
            "\n#pragma pop_macro(\"s\")\n#line 4 \"/project/main.cpp\"\n;");
}

TEST(Macros, PragmasSurviveExpansion) {
  EXPECT_EQ(renderUse(R"-(#define P(x) _Pragma(#x)
#define M(x) P(GCC diagnostic ignored "-Wall") f(x); P(clang diagnostic push) g(); P(pack()))-",
                      "M(a)", wrapping("a ) ; g (", "w(", ")")),
            R"-(_Pragma("GCC diagnostic ignored \"-Wall\"") f(w(a); g()); _Pragma("pack()") )-");
}

TEST(Macros, CounterGoesOnAfterAnExpansion) {
  const std::string source =
      sourceAround("#define M(x) f(x, x, __COUNTER__)\nM(__COUNTER__) __COUNTER__");
  const std::string output = render(project({{"main.cpp", source}}), wrapping("f"));
  EXPECT_TRUE(contains(output, "w(f)(0, 0, 1)"));
  EXPECT_TRUE(
      llvm::is_contained(placedTokens(project({{"main.cpp", output}})), "/project/main.cpp:4:2"));
}

TEST(Macros, SystemMacrosInArgumentsStayForTheHost) {
  const std::string source = "#include <cassert>\n#include <climits>\n#include <cstddef>\n" +
                             sourceAround("assert(a != NULL && offsetof(S, m) < INT_MAX);");
  const std::string output = render(project({{"main.cpp", source}}), wrapping("a"));
  EXPECT_TRUE(contains(output, "w(a) != NULL && offsetof(S, m) < INT_MAX"));
  EXPECT_TRUE(contains(output, "\"a != NULL && offsetof(S, m) < INT_MAX\""));
}

} // namespace
} // namespace arc_rewrite::test
