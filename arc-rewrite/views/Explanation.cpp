// Each line that has operations, followed by them and their reasons.
#include "views/Kinds.h"
#include "views/Printing.h"
#include "views/Summary.h"
#include "views/Views.h"

#include <llvm/Support/Format.h>

namespace arc_rewrite {
namespace {

using llvm::raw_ostream;

constexpr unsigned numberWidth = 5;
constexpr unsigned reasonIndent = numberWidth + 5;

void printHappening(const Happening& happening, raw_ostream& out) {
  const Remark& remark = *happening.remark;
  out.indent(reasonIndent);
  if (remark.status == Remark::Status::Removed) {
    printInColour(out, raw_ostream::BRIGHT_BLACK,
                  "removed " + nameOf(remark.kind) + ": " + happening.sentence());
    out << '\n';
    out.indent(reasonIndent + 2);
    printInColour(out, raw_ostream::BRIGHT_BLACK, "because " + remark.removedBecause);
  } else {
    printInColour(out, familyOf(remark.kind).colour, nameOf(remark.kind) + ":", /*bold=*/true);
    out << ' ' << happening.sentence();
  }
  out << '\n';
}

void printPlace(const std::string& path, const FileReport& file, const Remark& first, unsigned line,
                raw_ostream& out) {
  if (!first.function) {
    printHeading(out, shortPath({path, line + 1}) + ": outside any function");
    return;
  }
  const FileReport::Function& function = file.functions[*first.function];
  printHeading(out, shortPath({path, file.lineAt(function.extent.begin) + 1}) + ": in " +
                        (function.isClass ? "class " : "") + printable(function.name));
}

} // namespace

void printExplanation(const Report& report, raw_ostream& out) {
  llvm::StringRef separator;
  for (const auto& [path, file] : report.files) {
    const Remark* heading = nullptr;
    for (const auto& [line, happenings] : happeningsOf(file)) {
      if (const Remark* first = happenings.front().remark;
          !heading || heading->function != first->function) {
        out << std::exchange(separator, "\n");
        printPlace(path, file, *(heading = first), line, out);
      }
      out << llvm::format_decimal(line + 1, numberWidth) << " | "
          << printable(file.lines[line].source.in(file.source).trim()) << '\n';
      for (const Happening& happening : happenings)
        printHappening(happening, out);
    }
  }
  if (separator.empty())
    out << "No operations.\n";
}

} // namespace arc_rewrite
