// The selections and sums of a report that several views share.
#pragma once

#include "explain/Report.h"

#include <llvm/ADT/ArrayRef.h>

namespace arc_rewrite {

/// An operation counts once, however many ways out of its scope there are.
struct Totals {
  unsigned inserted = 0;
  unsigned implied = 0;
  unsigned removed = 0;

  void add(const Remark& remark);
  [[nodiscard]] unsigned all() const { return inserted + implied + removed; }
};

Totals totalsOf(llvm::ArrayRef<Remark> remarks);
Totals totalsOf(const Report& report);
std::map<Remark::Kind, Totals> totalsByKind(const Report& report);
/// One for each of the file's functions, and a last one for what is outside them all.
std::vector<Totals> totalsByFunction(const FileReport& file);

/// One occurrence of an operation.
struct Happening {
  const Remark* remark;
  const Remark::Occurrence* occurrence;

  /// The reason, with what else there is to say of this occurrence.
  [[nodiscard]] std::string sentence() const;
};
/// By line, counted from 0, and on each in the order in which they happen. A line with two ways out
/// of a scope has only the first.
std::map<unsigned, std::vector<Happening>> happeningsOf(const FileReport& file);

/// Drops all that is not about functions of this name, which may leave out their namespaces and
/// classes. Gives false if there is none.
bool keepFunction(Report& report, llvm::StringRef name);

} // namespace arc_rewrite
