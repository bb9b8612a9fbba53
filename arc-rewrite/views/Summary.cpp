// Groups and counts remarks.
#include "views/Summary.h"

#include "views/Printing.h"

#include <llvm/ADT/STLExtras.h>

namespace arc_rewrite {
namespace {

bool isNamed(const FileReport::Function& function, llvm::StringRef name) {
  llvm::StringRef qualified = function.name;
  return qualified.consume_back(name) && (qualified.empty() || qualified.ends_with("::"));
}

void keepFunction(FileReport& file, llvm::StringRef name) {
  std::vector<std::optional<unsigned>> newIndices;
  for (FileReport::Function& function : std::exchange(file.functions, {})) {
    newIndices.emplace_back();
    if (!isNamed(function, name))
      continue;
    newIndices.back() = file.functions.size();
    file.functions.push_back(std::move(function));
  }
  for (Remark& remark : file.remarks)
    remark.function = remark.function ? newIndices[*remark.function] : std::nullopt;
  llvm::erase_if(file.remarks, [](const Remark& remark) { return !remark.function; });
}

} // namespace

void Totals::add(const Remark& remark) {
  inserted += remark.status == Remark::Status::Inserted;
  implied += remark.status == Remark::Status::Implied;
  removed += remark.status == Remark::Status::Removed;
}

Totals totalsOf(llvm::ArrayRef<Remark> remarks) {
  Totals totals;
  for (const Remark& remark : remarks)
    totals.add(remark);
  return totals;
}

Totals totalsOf(const Report& report) {
  Totals totals;
  for (const auto& [path, file] : report.files)
    for (const Remark& remark : file.remarks)
      totals.add(remark);
  return totals;
}

std::map<Remark::Kind, Totals> totalsByKind(const Report& report) {
  std::map<Remark::Kind, Totals> totals;
  for (const auto& [path, file] : report.files)
    for (const Remark& remark : file.remarks)
      totals[remark.kind].add(remark);
  return totals;
}

std::vector<Totals> totalsByFunction(const FileReport& file) {
  std::vector<Totals> totals(file.functions.size() + 1);
  for (const Remark& remark : file.remarks)
    totals[remark.function.value_or(file.functions.size())].add(remark);
  return totals;
}

std::string Happening::sentence() const {
  std::string text = remark->reason;
  if (occurrence->findsNil)
    text += ", but has been moved from";
  if (remark->onlyIfManaged)
    text += " (where its type is managed)";
  if (!remark->macro.empty())
    text += " (in `" + remark->macro + "`)";
  return printable(text);
}

std::map<unsigned, std::vector<Happening>> happeningsOf(const FileReport& file) {
  std::map<unsigned, std::vector<Happening>> lines;
  for (const Remark& remark : file.remarks)
    for (const Remark::Occurrence& occurrence : remark.occurrences)
      if (auto& line = lines[file.lineAt(occurrence.offset)];
          line.empty() || line.back().remark != &remark)
        line.push_back({&remark, &occurrence});
  for (auto& [line, happenings] : lines)
    std::ranges::sort(happenings, {}, [](const Happening& each) { return each.occurrence->order; });
  return lines;
}

bool keepFunction(Report& report, llvm::StringRef name) {
  for (auto& [path, file] : report.files)
    keepFunction(file, name);
  std::erase_if(report.files, [](const auto& entry) { return entry.second.functions.empty(); });
  report.classes = {};
  return !report.files.empty();
}

} // namespace arc_rewrite
