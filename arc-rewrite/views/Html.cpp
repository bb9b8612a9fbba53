// One page that needs no other file. It can be read without its script, which only adds the reasons
// and the filters.
#include "PageParts.h"
#include "views/HtmlCode.h"
#include "views/Printing.h"
#include "views/Summary.h"
#include "views/Views.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/StringExtras.h>

namespace arc_rewrite {
namespace {

/// The browser lays out only the groups of lines that are in sight.
constexpr unsigned linesInGroup = 50;

/// In columns, as page.css shows tabs. A line that wraps goes on under its own start.
size_t indentOf(llvm::StringRef line) {
  constexpr size_t deepest = 24;
  const llvm::StringRef space = line.take_front(line.find_first_not_of(" \t"));
  return std::min(deepest, space.size() + 3 * space.count('\t'));
}

/// What tells an operation from the others on its line, if one short word does.
llvm::StringRef labelOf(const FileReport& file, const Remark& remark) {
  constexpr size_t longest = 12;
  const llvm::StringRef subject = remark.subject.in(file.source);
  return subject.size() <= longest && remark.macro.empty() && clang::isValidAsciiIdentifier(subject)
             ? subject
             : "";
}

class PagePrinter {
public:
  PagePrinter(const Report& report, llvm::raw_ostream& out) : report_(report), out_(out) {}

  void run() {
    printHead();
    printToolbar();
    out_ << "<nav aria-label=\"Totals by function\">\n<div class=columns><span>Function</span>"
            "<span>Inserted</span><span>Implied</span><span>Removed</span></div>\n";
    for (const auto& [index, entry] : llvm::enumerate(report_.files))
      printContents(index, entry.first, entry.second);
    out_ << "</nav>\n<main>\n";
    for (const std::string& path : report_.refused)
      out_ << "<p class=notice>" << htmlText(shortPath(path))
           << " was refused, and is left out.</p>\n";
    if (report_.files.empty())
      out_ << "<p class=notice>No file here includes &lt;arc/arc.h&gt;.</p>\n";
    for (const auto& [index, entry] : llvm::enumerate(report_.files))
      printFile(index, entry.first, entry.second);
    out_ << "</main>\n<div id=tip role=tooltip hidden></div>\n<script>\n"
         << pageScript << "</script>\n</body>\n</html>\n";
  }

private:
  void printHead() {
    const std::string subject = report_.files.size() == 1 ? shortPath(report_.files.begin()->first)
                                                          : counted(report_.files.size(), "file");
    out_ << "<!DOCTYPE html>\n<html lang=en>\n<head>\n<meta charset=utf-8>\n"
            "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n<title>"
         << htmlText(subject) << " - arc-rewrite</title>\n<style>\n"
         << pageStyle << "</style>\n</head>\n<body>\n";
  }

  void printToolbar() {
    const Totals totals = totalsOf(report_);
    out_ << "<header>\n<h1>arc-rewrite</h1>\n<p><b>" << totals.inserted << "</b> inserted <b>"
         << totals.implied << "</b> implied <b>" << totals.removed << "</b> removed</p>\n";
    for (const Family* family : allFamilies())
      printFilter(family->name);
    printFilter("implied");
    printFilter("removed");
    out_ << "<label class=switch><input type=checkbox id=fold>Only lines that change</label>\n"
            "<button id=theme>Light or dark</button>\n</header>\n";
  }

  void printFilter(llvm::StringRef style) {
    out_ << "<label class=\"chip " << style << "\"><input type=checkbox checked value=" << style
         << '>' << style << "</label>\n";
  }

  void printEntry(llvm::StringRef style, const llvm::Twine& target, llvm::StringRef name,
                  const Totals& totals) {
    out_ << "<a class=" << style << " href=#" << target << " title=\"" << htmlText(name)
         << "\"><span><bdi>" << htmlText(name) << "</bdi></span>";
    for (const unsigned count : {totals.inserted, totals.implied, totals.removed})
      out_ << (count == 0 ? "<span class=none>" : "<span>") << count << "</span>";
    out_ << "</a>\n";
  }

  static std::string idOf(size_t file, unsigned line) {
    return "f" + std::to_string(file) + "-" + std::to_string(line + 1);
  }

  void printContents(size_t index, const std::string& path, const FileReport& file) {
    printEntry("file", "f" + llvm::Twine(index), shortPath(path), totalsOf(file.remarks));
    const std::vector<Totals> totals = totalsByFunction(file);
    for (const auto [function, sum] : llvm::zip(file.functions, totals))
      if (sum.all() > 0)
        printEntry("function", idOf(index, file.lineAt(function.extent.begin)),
                   (function.isClass ? "class " : "") + function.name, sum);
    if (totals.back().all() > 0)
      printEntry("function", "f" + llvm::Twine(index), "outside any function", totals.back());
  }

  void printFile(size_t index, const std::string& path, const FileReport& file) {
    out_ << "<section id=f" << index << ">\n<h2><span>" << htmlText(shortPath(path))
         << "</span><span>Output";
    if (file.varies)
      out_ << " for " << htmlText(shortPath(file.rewrittenFor));
    out_ << "</span><span>Operations</span></h2>\n";
    const HtmlCode code(file, remarksSoFar_);
    std::map<unsigned, std::vector<Happening>> happenings = happeningsOf(file);
    for (unsigned first = 0; first < file.lines.size(); first += linesInGroup) {
      out_ << "<div class=group>\n";
      for (unsigned line = first; line < std::min<size_t>(first + linesInGroup, file.lines.size());
           ++line)
        printLine(file, code, idOf(index, line), line, happenings[line]);
      out_ << "</div>\n";
    }
    out_ << "</section>\n";
    remarksSoFar_ += file.remarks.size();
  }

  void printLine(const FileReport& file, const HtmlCode& code, const std::string& id, unsigned line,
                 llvm::ArrayRef<Happening> happenings) {
    const bool differs =
        file.lines[line].source.in(file.source) != file.lines[line].output.in(file.output);
    out_ << "<div class=\"line" << (differs ? " changed" : "")
         << (happenings.empty() ? "" : " active") << "\" id=" << id
         << " style=--indent:" << indentOf(file.lines[line].source.in(file.source))
         << "><span class=number>" << line + 1 << "</span><code class=source>";
    code.printSource(line, out_);
    out_ << "</code><code class=output>";
    code.printOutput(line, out_);
    out_ << "</code><span class=operations>";
    for (const Happening& happening : happenings)
      printChip(file, code, happening);
    out_ << "</span></div>\n";
  }

  void printChip(const FileReport& file, const HtmlCode& code, const Happening& happening) {
    const Remark& remark = *happening.remark;
    const unsigned subjectLine = file.lineAt(remark.subject.begin);
    const unsigned lineStart = file.lines[subjectLine].source.begin;
    out_ << "<button class=\"chip " << familyOf(remark.kind).name << ' ' << nameOf(remark.status)
         << "\" data-remark=" << code.numberOf(remark) << " data-subject=\"" << subjectLine + 1
         << ' ' << remark.subject.begin - lineStart << ' ' << remark.subject.end - lineStart
         << "\" data-reason=\"" << htmlText(happening.sentence()) << '"';
    if (!remark.removedBecause.empty())
      out_ << " data-because=\"" << htmlText(remark.removedBecause) << '"';
    out_ << '>' << nameOf(remark.kind);
    if (const llvm::StringRef label = labelOf(file, remark); !label.empty())
      out_ << "<small> " << label << "</small>";
    out_ << "</button>";
  }

  const Report& report_;
  llvm::raw_ostream& out_;
  size_t remarksSoFar_ = 0;
};

} // namespace

void printHtml(const Report& report, llvm::raw_ostream& out) { PagePrinter(report, out).run(); }

} // namespace arc_rewrite
