// Follows each field's feeds back to what was deposited in them.
#include "cycles/Links.h"

#include <llvm/ADT/SetVector.h>

namespace arc_rewrite {
namespace {

/// The nearest first.
std::vector<const Classes::Deposit*> depositsIn(const Classes& classes,
                                                const Classes::Field& field) {
  std::vector<const Classes::Deposit*> found;
  llvm::SetVector<llvm::StringRef> slots(field.slots.begin(), field.slots.end());
  for (size_t next = 0; next < slots.size(); ++next) {
    const std::string slot = slots[next].str();
    if (const auto deposits = classes.deposits.find(slot); deposits != classes.deposits.end())
      llvm::append_range(found, llvm::make_pointer_range(deposits->second));
    if (const auto feeds = classes.feeds.find(slot); feeds != classes.feeds.end())
      slots.insert(feeds->second.begin(), feeds->second.end());
  }
  return found;
}

} // namespace

Links::Links(const Classes& classes) {
  for (const auto& [key, each] : classes.byKey) {
    indices_[key] = classCount();
    names_.push_back(each.name);
  }
  for (const auto& [key, each] : classes.byKey) {
    bases_.emplace_back();
    for (const std::string& base : each.bases)
      bases_.back().push_back(indices_.at(base));
    for (const Classes::Field& field : each.fields)
      addLinks(classes, indices_.at(key), field);
  }
  std::ranges::sort(links_, {}, [](const Link& link) {
    return std::tie(link.field->place, link.from, link.field->path, link.to);
  });
}

bool Links::isKindOf(unsigned derived, unsigned base) const {
  llvm::SmallSetVector<unsigned, 8> ancestors;
  ancestors.insert(derived);
  for (size_t next = 0; next < ancestors.size(); ++next)
    ancestors.insert_range(bases_[ancestors[next]]);
  return ancestors.contains(base);
}

void Links::addLinks(const Classes& classes, unsigned from, const Classes::Field& field) {
  using Holds = Classes::Field::Holds;
  const std::optional<unsigned> named = indexOf(field.target);
  if (named)
    links_.push_back({from, *named, &field});
  llvm::SmallDenseSet<unsigned> linked;
  for (const Classes::Deposit* deposit : depositsIn(classes, field)) {
    const std::optional<unsigned> target = indexOf(deposit->target);
    const bool isCaptured = !deposit->capturedAs.empty();
    if (named && target && deposit->isSelf && !isCaptured)
      links_.back().givenSelfBy.insert(*target);
    const bool fits =
        field.holds == Holds::Anything || (field.holds == Holds::Closure && isCaptured);
    if (target && fits && linked.insert(*target).second)
      links_.push_back({from, *target, &field, deposit});
  }
}

std::optional<unsigned> Links::indexOf(const std::string& key) const {
  const auto found = indices_.find(key);
  return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace arc_rewrite
