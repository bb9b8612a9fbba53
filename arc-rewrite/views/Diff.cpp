// A unified diff. The report has the lines paired already, so this only groups them into hunks.
#include "views/Printing.h"
#include "views/Views.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

using llvm::raw_ostream;
using llvm::StringRef;

constexpr size_t contextLines = 3;

/// One line of the source as `patch` counts them, which a lone carriage return does not end.
struct Pair {
  std::string source;
  std::string output;

  [[nodiscard]] bool differs() const { return source != output; }
};

std::vector<Pair> pairsOf(const FileReport& file) {
  std::vector<Pair> pairs{{file.byteOrderMark, file.byteOrderMark}};
  for (const FileReport::Line& line : file.lines) {
    if (pairs.back().source.ends_with('\n') && pairs.back().output.ends_with('\n'))
      pairs.emplace_back();
    pairs.back().source += line.source.in(file.source);
    pairs.back().output += line.output.in(file.output);
  }
  return pairs;
}

size_t countLines(StringRef text) {
  return text.count('\n') + (text.empty() || text.ends_with("\n") ? 0 : 1);
}

/// As `patch` and `git apply` read it.
std::string headerName(const llvm::Twine& path) {
  std::string name = path.str();
  std::string escaped;
  llvm::raw_string_ostream(escaped).write_escaped(name);
  return escaped == name && !StringRef(name).contains(' ') ? name : '"' + escaped + '"';
}

class HunkPrinter {
public:
  HunkPrinter(const FileReport& file, raw_ostream& out) : pairs_(pairsOf(file)), out_(out) {}

  void run() {
    for (size_t first = 0; first < pairs_.size(); ++first) {
      if (!pairs_[first].differs())
        continue;
      size_t last = first;
      for (size_t next = first; next < pairs_.size() && next <= last + 2 * contextLines + 1; ++next)
        last = pairs_[next].differs() ? next : last;
      printHunk(first - std::min(first, contextLines),
                std::min(pairs_.size(), last + 1 + contextLines));
      first = last;
    }
  }

private:
  void printHunk(size_t begin, size_t end) {
    for (; counted_ < begin; ++counted_) {
      sourceLines_ += countLines(pairs_[counted_].source);
      outputLines_ += countLines(pairs_[counted_].output);
    }
    llvm::ArrayRef<Pair> rest = llvm::ArrayRef(pairs_).slice(begin, end - begin);
    size_t sourceCount = 0;
    size_t outputCount = 0;
    for (const Pair& pair : rest) {
      sourceCount += countLines(pair.source);
      outputCount += countLines(pair.output);
    }
    printInColour(out_, raw_ostream::CYAN,
                  "@@ -" + llvm::Twine(sourceLines_ + 1) + "," + llvm::Twine(sourceCount) + " +" +
                      llvm::Twine(outputLines_ + 1) + "," + llvm::Twine(outputCount) + " @@");
    out_ << '\n';
    while (!rest.empty()) {
      const llvm::ArrayRef<Pair> changed = rest.take_while(std::mem_fn(&Pair::differs));
      for (const Pair& pair : changed)
        printLines('-', pair.source);
      for (const Pair& pair : changed)
        printLines('+', pair.output);
      rest = rest.drop_front(changed.size());
      if (!rest.empty())
        printLines(' ', rest.consume_front().source);
    }
  }

  void printLines(char mark, StringRef text) {
    const bool lacksNewline = !text.consume_back("\n");
    if (lacksNewline && text.empty())
      return;
    for (const StringRef line : llvm::split(text, '\n')) {
      // Colours are for a person at a terminal, and the exact bytes for `patch`.
      const std::string shown =
          mark + (out_.colors_enabled() ? printable(line.rtrim('\r')) : line.str());
      if (mark == ' ')
        out_ << shown;
      else
        printInColour(out_, mark == '-' ? raw_ostream::RED : raw_ostream::GREEN, shown);
      out_ << '\n';
    }
    if (lacksNewline)
      out_ << "\\ No newline at end of file\n";
  }

  std::vector<Pair> pairs_;
  raw_ostream& out_;
  /// How many lines the first `counted_` pairs have on each side.
  size_t counted_ = 0;
  size_t sourceLines_ = 0;
  size_t outputLines_ = 0;
};

} // namespace

void printDiff(const Report& report, raw_ostream& out) {
  const auto changed = llvm::make_filter_range(
      report.files, [](const auto& entry) { return entry.second.source != entry.second.output; });
  // `patch` takes no path that is absolute or goes up.
  StringRef root = currentFolder();
  for (const auto& [path, file] : changed)
    while (!pathWithin(root, path) && !root.empty())
      root = llvm::sys::path::parent_path(root);
  if (root != currentFolder())
    out << "Paths start from " << printable(root) << '\n';
  for (const auto& [path, file] : changed) {
    const StringRef name = pathWithin(root, path).value_or(path);
    printHeading(out, "--- " + headerName("a/" + name));
    printHeading(out, "+++ " + headerName("b/" + name));
    HunkPrinter(file, out).run();
  }
}

} // namespace arc_rewrite
