// Which headers are inlined, and that inlining changes nothing else.
#include "Harness.h"

namespace arc_rewrite::test {
namespace {

const std::string optIn = "#include <arc/arc.h>\n";

/// Renders with each `1` replaced by `2`, and checks that nothing else about any token changes.
std::string renderChecked(ParseOptions options) {
  std::vector<std::string> expected = placedTokens(options);
  for (std::string& token : expected)
    if (token.ends_with(":1"))
      token.back() = '2';
  std::string output = render(options, replacing("1", "2"));
  options.memoryFiles[options.source] = output;
  EXPECT_EQ(placedTokens(options), expected) << output;
  return output;
}

TEST(Headers, OnlyEditedOnesAndTheirIncludersAreInlined) {
  EXPECT_EQ(renderChecked(project(
                {{"main.cpp", "#include \"a.h\" // why\n#include \"b.h\"\n#include \"c.h\"\n"},
                 {"a.h", "\xEF\xBB\xBF#pragma once\n" + optIn + "int a = 1; // end"},
                 {"b.h", "#include \"a.h\"\nint b;\n"},
                 {"c.h", optIn}})),
            R"(#define ARC_REWRITTEN 1
#line 1 "/project/main.cpp"
#line 1 "/project/a.h"

#include <arc/arc.h>
int a = 2; // end
#line 1 "/project/main.cpp"
 // why
#line 1 "/project/b.h"

int b;
#line 2 "/project/main.cpp"

#include "c.h"
)");
}

TEST(Headers, HeaderPragmasAreRemoved) {
  const std::string output = renderChecked(
      project({{"main.cpp", "#include \"a.h\"\n#include \"a.h\"\n"},
               {"a.h", "_Pragma(\"once\")\n# pragma GCC system_header\n" + optIn + "int a = 1;"}}));
  EXPECT_FALSE(contains(output, "ragma"));
}

TEST(Headers, GuardsHoldInACycle) {
  renderChecked(
      project({{"main.cpp", "#include \"a.h\"\n#include \"b.h\"\nint m;"},
               {"a.h", "#ifndef A\n#define A\n#include \"b.h\"\nint a = 1;\n#endif\n"},
               {"b.h", "#ifndef B\n#define B\n" + optIn + "#include \"a.h\"\nint b;\n#endif\n"}}));
}

TEST(Headers, EachEntryHasItsOwnEdits) {
  const std::string output = renderChecked(project(
      {{"main.cpp", "#define X a = 1\n#include \"x.h\"\n#undef X\n#define X b\n#include \"x.h\"\n"},
       {"x.h", optIn + "int X;\n"}}));
  EXPECT_TRUE(contains(output, "int a = 2;"));
  EXPECT_TRUE(contains(output, "int X;"));
}

TEST(Headers, OddDirectivesKeepTheLines) {
  renderChecked(project(
      {{"main.cpp",
        "#define N(x) #x\n#line 70 \"m.y\"\n/* c */ # include \\\r\n N(a.h) /*\n*/\nint m;"},
       {"a.h", optIn + "#line 9 \"a.y\"\nint a = 1; // \\\n"}}));
}

TEST(Headers, QuotedNamesKeepTheirMeaning) {
  ParseOptions options = project({{"main.cpp", "#include \"lib/a.h\"\n"},
                                  {"lib/a.h", optIn + R"(int a = 1;
#include "beside.h"
#define COMPUTED "computed.h"
#include COMPUTED
#include "shadowed.h"
#include "far.h"
#ifndef __has_include
#define __has_include(x) 0
#endif
#define HAS(x) __has_include(x)
#if __has_include("beside.h") && HAS("beside.h") && !__has_include("main.cpp")
int found;
#else
#include "beside.h"
#endif
)"},
                                  {"lib/beside.h", ""},
                                  {"lib/computed.h", "int computed;"},
                                  {"shadowed.h", "int wrong;"},
                                  {"path/shadowed.h", "int right;"},
                                  {"path/far.h", "int far;"}});
  options.flags.emplace_back("-I/project/path");
  const std::string output = renderChecked(options);
  EXPECT_TRUE(contains(output, "#else\n#include \"lib/beside.h\""));
  EXPECT_TRUE(contains(output, "#include \"far.h\""));
}

TEST(Headers, IncludeNextNamesWhatItFound) {
  ParseOptions options = project({{"main.cpp", "#include <a.h>\n"},
                                  {"one/a.h", optIn + "#include_next <a.h>\nint a = 1;"},
                                  {"two/a.h", "int next;"}});
  llvm::append_values(options.flags, "-I/project/one", "-I/project/two");
  EXPECT_TRUE(contains(renderChecked(options), "#include \"two/a.h\""));

  options.memoryFiles["/project/one/a.h"] += "\n#if __has_include_next(<a.h>)\n#endif";
  EXPECT_TRUE(contains(render(options, replacing("1", "2")), "one/a.h:4:5: error: this '__has"));
}

TEST(Headers, ManualFileIsLeftButItsHeadersAreNot) {
  ParseOptions options =
      project({{"main.cpp", "#include \"a.h\"\nint m = 0;"}, {"a.h", optIn + "int a = 1;"}});
  options.manual = true;
  renderChecked(options);
  EXPECT_TRUE(contains(render(options, wrapping("0")), "main.cpp:2:9: error: this code needs"));
}

TEST(Headers, FileThatHasNotOptedInIsRefused) {
  const auto options = project({{"main.cpp", optIn + "#include \"a.h\""}, {"a.h", "int a = 1;"}});
  EXPECT_TRUE(contains(render(options, wrapping("1")), "a.h:1:9: error: this code needs"));
}

TEST(Headers, ForcedHeaderIsInlinedOnlyIfEdited) {
  ParseOptions options =
      project({{"main.cpp", optIn + "int m = 1;"}, {"a.h", optIn + "int a = 0;"}});
  llvm::append_values(options.flags, "-include", "/project/a.h");
  EXPECT_TRUE(contains(render(options, wrapping("1")), "#include \"a.h\""));
  EXPECT_TRUE(contains(render(options, wrapping("0")), "int a = w(0);"));
}

} // namespace
} // namespace arc_rewrite::test
