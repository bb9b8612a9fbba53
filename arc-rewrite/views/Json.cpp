// The report for other programs, in the format that docs/views.md gives.
#include "cycles/Cycles.h"
#include "views/Kinds.h"
#include "views/Summary.h"
#include "views/Views.h"

#include <llvm/Support/JSON.h>

namespace arc_rewrite {
namespace {

constexpr int formatVersion = 1;

class JsonPrinter {
public:
  explicit JsonPrinter(llvm::raw_ostream& out) : json_(out, /*IndentSize=*/1) {}

  void print(const Report& report) {
    json_.object([&] {
      json_.attribute("version", formatVersion);
      totals(totalsOf(report));
      objects("files", report.files, [&](const auto& entry) { file(entry.first, entry.second); });
      const Cycles cycles = findCycles(report.classes);
      objects("cycles", cycles.suspects, [&](const Cycles::Suspect& suspect) {
        json_.attribute("likely", suspect.isLikely);
        hops("edges", suspect.hops);
      });
      hops("recursiveFields", cycles.recursive);
      objects("refused", report.refused, [&](const std::string& path) { text("path", path); });
    });
  }

private:
  template <class Range, class Print>
  void objects(llvm::StringRef key, const Range& range, Print printMembers) {
    json_.attributeArray(key, [&] {
      for (const auto& each : range)
        json_.object([&] { printMembers(each); });
    });
  }

  /// Left out if it is empty.
  void text(llvm::StringRef key, llvm::StringRef value) {
    if (!value.empty())
      json_.attribute(key, llvm::json::isUTF8(value) ? value.str() : llvm::json::fixUTF8(value));
  }

  void totals(const Totals& sums) {
    json_.attributeObject("totals", [&] {
      json_.attribute("inserted", sums.inserted);
      json_.attribute("implied", sums.implied);
      json_.attribute("removed", sums.removed);
    });
  }

  void position(const FileReport& report, unsigned offset) {
    const unsigned line = report.lineAt(offset);
    json_.attribute("line", line + 1);
    json_.attribute("column", offset - report.lines[line].source.begin + 1);
  }

  void extent(const FileReport& report, Extent bytes) {
    json_.attributeObject("begin", [&] { position(report, bytes.begin); });
    json_.attributeObject("end", [&] { position(report, bytes.end); });
  }

  void file(const std::string& path, const FileReport& report) {
    text("path", path);
    text("rewrittenFor", report.rewrittenFor);
    json_.attribute("varies", report.varies);
    totals(totalsOf(report.remarks));
    const std::vector<Totals> sums = totalsByFunction(report);
    objects("functions", llvm::zip(report.functions, sums), [&](const auto& entry) {
      const auto& [function, sum] = entry;
      text("name", function.name);
      json_.attribute("class", function.isClass);
      extent(report, function.extent);
      totals(sum);
    });
    objects("operations", report.remarks, [&](const Remark& each) { operation(report, each); });
    const auto isChanged = [&](const FileReport::Line& line) {
      return line.source.in(report.source) != line.output.in(report.output);
    };
    objects("changes", llvm::make_filter_range(report.lines, isChanged),
            [&](const FileReport::Line& line) {
              json_.attribute("line", report.lineAt(line.source.begin) + 1);
              text("source", line.source.in(report.source));
              text("output", line.output.in(report.output));
            });
  }

  void operation(const FileReport& report, const Remark& remark) {
    text("kind", nameOf(remark.kind));
    text("status", nameOf(remark.status));
    text("reason", remark.reason);
    text("removedBecause", remark.removedBecause);
    text("macro", remark.macro);
    json_.attribute("onlyIfManaged", remark.onlyIfManaged);
    if (remark.function)
      json_.attribute("function", *remark.function);
    extent(report, remark.subject);
    objects("happens", remark.occurrences, [&](const Remark::Occurrence& occurrence) {
      position(report, occurrence.offset);
      json_.attribute("findsNil", occurrence.findsNil);
    });
  }

  void place(const FileLine& where) {
    text("path", where.file);
    json_.attribute("line", where.line);
  }

  void hops(llvm::StringRef key, llvm::ArrayRef<Cycles::Hop> all) {
    objects(key, all, [&](const Cycles::Hop& hop) {
      text("from", hop.holder);
      text("declaredIn", hop.declaredIn);
      text("field", hop.path);
      text("holds", hop.holds);
      text("to", hop.next);
      place(hop.place);
      text("capturedAs", hop.capturedAs);
      if (hop.storedAt)
        json_.attributeObject("storedAt", [&] { place(*hop.storedAt); });
    });
  }

  llvm::json::OStream json_;
};

} // namespace

void printJson(const Report& report, llvm::raw_ostream& out) {
  JsonPrinter(out).print(report);
  out << '\n';
}

} // namespace arc_rewrite
