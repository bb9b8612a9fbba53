// Merges the reports of several sources.
#include "explain/Report.h"

#include <llvm/ADT/STLExtras.h>

namespace arc_rewrite {

unsigned FileReport::lineAt(unsigned offset) const {
  const auto next =
      llvm::partition_point(lines, [&](const Line& line) { return line.source.begin <= offset; });
  return static_cast<unsigned>(next - lines.begin()) - 1;
}

void Report::add(const std::string& path, FileReport file) {
  const auto found = files.find(path);
  if (found == files.end()) {
    files.emplace(path, std::move(file));
    return;
  }
  FileReport& kept = found->second;
  const bool varies = kept.varies || file.varies || kept.output != file.output;
  if (file.remarks.size() == kept.remarks.size() ? file.rewrittenFor < kept.rewrittenFor
                                                 : file.remarks.size() > kept.remarks.size())
    kept = std::move(file);
  kept.varies = varies;
}

void Report::merge(Report other) {
  for (auto& [path, file] : other.files)
    add(path, std::move(file));
  classes.merge(std::move(other.classes));
  llvm::append_range(refused, other.refused);
}

} // namespace arc_rewrite
