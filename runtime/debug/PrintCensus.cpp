// Counts objects by class and by line, with the most numerous first.
#include "Print.h"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <tuple>

namespace arc::detail {
namespace {

struct Row {
  const Origin* origin;
  std::size_t count;
  std::size_t countOfClass;
  /// Where its line starts among the texts.
  std::size_t line;
};

/// Several origins may have one line, as each file has its own for a header's.
Vector<Row> findRows(const Vector<const Origin*>& objects, Text& texts) {
  Table<Row> byOrigin;
  for (const Origin* origin : objects) {
    Row& row = byOrigin[keyOf(origin)];
    row = {origin, row.count + 1, 0, 0};
  }
  Table<Row> byLine;
  Table<std::size_t> byClass;
  byOrigin.forEach([&](const Row& part) {
    const Text line = part.origin->madeAt();
    const Key ofClass = combine(0, part.origin->className);
    Row& row = byLine[combine(ofClass, line.view())];
    row = {part.origin, row.count + part.count, 0, texts.size()};
    texts << std::string_view(line.chars(), line.size() + 1);
    byClass[ofClass] += part.count;
  });
  Vector<Row> rows;
  byLine.forEach([&](Row row) {
    row.countOfClass = byClass[combine(0, row.origin->className)];
    rows.push(row);
  });
  return rows;
}

} // namespace

void printCensus(std::FILE* stream, const Vector<const Origin*>& objects) noexcept {
  const Lock lock(registryMutex);
  Text texts;
  Vector<Row> rows = findRows(objects, texts);
  const auto lineOf = [&](const Row& row) { return texts.chars() + row.line; };
  std::sort(rows.begin(), rows.end(), [&](const Row& left, const Row& right) {
    const auto rank = [](const Row& row) {
      return std::tuple(~row.countOfClass, std::string_view(row.origin->className), ~row.count);
    };
    return rank(left) != rank(right) ? rank(left) < rank(right)
                                     : strverscmp(lineOf(left), lineOf(right)) < 0;
  });
  std::string_view className;
  for (const Row& row : rows) {
    if (std::exchange(className, row.origin->className) != row.origin->className)
      std::fprintf(stream, "  %zu %s\n", row.countOfClass, row.origin->className);
    std::fprintf(stream, "    %zu made at %s\n", row.count, lineOf(row));
  }
}

} // namespace arc::detail
