// Tables of how many operations there are, by kind and by file.
#include "views/Kinds.h"
#include "views/Printing.h"
#include "views/Summary.h"
#include "views/Views.h"

#include <llvm/Support/FormatVariadic.h>

namespace arc_rewrite {
namespace {

/// The label comes last, so that a long path upsets no column.
template <class T> std::string row(T inserted, T implied, T removed, llvm::StringRef label) {
  return llvm::formatv("{0,8} {1,8} {2,8}  {3}", inserted, implied, removed, label);
}

std::string row(const Totals& totals, llvm::StringRef label) {
  return row(totals.inserted, totals.implied, totals.removed, label);
}

void printColumns(llvm::StringRef label, llvm::raw_ostream& out) {
  using Status = Remark::Status;
  printHeading(
      out, row(nameOf(Status::Inserted), nameOf(Status::Implied), nameOf(Status::Removed), label));
}

} // namespace

void printStatistics(const Report& report, llvm::raw_ostream& out) {
  printColumns("file", out);
  for (const auto& [path, file] : report.files)
    out << row(totalsOf(file.remarks), shortPath(path)) << '\n';

  out << '\n';
  printColumns("operation", out);
  for (const auto& [kind, totals] : totalsByKind(report))
    out << row(totals, nameOf(kind)) << '\n';
  const Totals totals = totalsOf(report);
  printHeading(out, row(totals, "in all"));
  if (totals.removed > 0)
    out << llvm::formatv("\nThe optimiser removed {0} of {1} ({2:P0}).\n", totals.removed,
                         counted(totals.all(), "operation"),
                         static_cast<double>(totals.removed) / totals.all());
}

} // namespace arc_rewrite
