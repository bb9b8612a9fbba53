// Properties of the files that the commands read back: cache entries, and what the host wrote.
#include "Properties.h"
#include "cache/Entry.h"
#include "driver/Dependencies.h"
#include "driver/LineMarkers.h"
#include "driver/OutputFile.h"
#include "parse/InputLog.h"

#include <llvm/ADT/StringExtras.h>

namespace arc_rewrite::fuzz {
namespace {

using llvm::StringRef;

/// A stand-in for a source that the text's first line names.
StandIn standInFor(StringRef text) {
  static Scratch scratch(0);
  static const std::string path = llvm::cantFail(scratch.place("main.cpp", 0));
  const auto endsName = [](char next) { return next == '\n' || next == '\r' || next == '\0'; };
  return {.source = "s" + text.take_until(endsName).take_front(60).str() + ".cpp",
          .path = path,
          .inlinedHeaders = {}};
}

std::string destinationOf(const StandIn& standIn) { return standIn.path + ".delivered"; }

CommandLine lineThatDelivers(Words flags, const StandIn& standIn) {
  flags.push_back(destinationOf(standIn));
  return llvm::cantFail(CommandLine::parse(flags));
}

/// The value of a string literal.
std::string unescaped(StringRef literal) {
  std::string value;
  for (StringRef rest = literal.drop_front().drop_back(); !rest.empty();) {
    const bool isEscape = rest.consume_front("\\");
    require(isEscape || rest.front() != '"', "a quote is escaped in " + literal);
    if (unsigned code = 0;
        isEscape && rest.size() >= 3 && !rest.take_front(3).getAsInteger(8, code)) {
      value += static_cast<char>(code);
      rest = rest.drop_front(3);
    } else {
      value += isEscape && rest.front() == 't' ? '\t' : rest.front();
      rest = rest.drop_front();
    }
  }
  return value;
}

/// The words of a rule, as Make reads them.
Words wordsOfRule(StringRef rest) {
  Words words(1);
  while (!rest.empty()) {
    const size_t backslashes = rest.take_while([](char next) { return next == '\\'; }).size();
    rest = rest.drop_front(backslashes);
    const char next = rest.front();
    const bool isSpace = StringRef(" \t\n").contains(next);
    words.back().append(isSpace ? backslashes / 2 : backslashes - (next == '#' ? 1 : 0), '\\');
    if (!isSpace || (backslashes % 2 == 1 && next != '\n'))
      words.back() += next;
    else
      words.emplace_back();
    rest = rest.drop_front(rest.starts_with("$$") ? 2 : 1);
  }
  std::erase(words, "");
  return words;
}

} // namespace

void checkCacheEntries(const std::string& text) {
  const auto pieces = llvm::split(text, ';');
  const Fields fields(pieces.begin(), pieces.end());
  std::string entry = encodeEntry(fields);
  require(decodeEntry(entry) == fields, "an entry gives its fields back");
  const size_t place = text.size() * 31 % entry.size();
  require(!decodeEntry(StringRef(entry).take_front(place)), "a truncated entry is rejected");
  entry[place] ^= 1;
  require(!decodeEntry(entry), "a changed entry is rejected");

  const std::string forged = digestOf(text) + text;
  for (const StringRef field : decodeEntry(forged).value_or(Fields()))
    require(field.begin() >= forged.data() && field.end() <= forged.data() + forged.size(),
            "fields lie within the entry, whatever lengths it claims");
}

void checkLineMarkers(const std::string& text) {
  const StandIn standIn = standInFor(text);
  const std::string marker = "# 1 \"" + standIn.path + "\" 2\n";
  static const CommandLine line = lineThatDelivers({"-E", "-o"}, standIn);
  llvm::cantFail(writeOutput(standIn.preprocessedPath(), marker + text));
  llvm::cantFail(deliverPreprocessed(line, standIn));
  const std::string result = llvm::cantFail(readText(destinationOf(standIn)));
  auto [first, rest] = StringRef(result).split('\n');
  require(first.consume_front("# 1 ") && first.consume_back(" 2") &&
              unescaped(first) == standIn.source,
          "the marker names the source: " + first);
  require(rest == text || StringRef(text).contains(folderOf(standIn.path)),
          "other lines are unchanged");
}

void checkDependencies(const std::string& text) {
  StandIn standIn = standInFor(text);
  standIn.inlinedHeaders = {standIn.source + ".h"};
  static const CommandLine line = lineThatDelivers({"-MD", "-MP", "-MF"}, standIn);
  llvm::cantFail(writeOutput(standIn.dependenciesPath(), "a.o: " + standIn.path + " b.h\n"));
  llvm::cantFail(deliverDependencies(line, standIn));
  const std::string result = llvm::cantFail(readText(destinationOf(standIn)));
  const std::string& header = standIn.inlinedHeaders.front();
  require(wordsOfRule(result) == Words{"a.o:", standIn.source, header, "b.h", header + ":"},
          "the rule names the source and its header: " + result);
}

} // namespace arc_rewrite::fuzz
