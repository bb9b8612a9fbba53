// Leads from a closure's type to its site, and from an object that it holds to a capture's name.
#include "Closures.h"

#include "Registry.h"
#include "Table.h"

#include <algorithm>
#include <string_view>

namespace arc::detail {
namespace {

Lasting<Table<std::uint64_t>> idsByType;
Lasting<Table<const ClosureSite*>> sitesById;

/// The most objects that these captures can hold.
std::size_t capacityOf(std::string_view captures) {
  if (contains(captures, "*"))
    return SIZE_MAX;
  std::size_t count = 0;
  for (; !captures.empty(); ++count)
    takeBefore(captures, captures.find(' '));
  return count;
}

} // namespace

/// Captures are copied in order, and any may hold nothing. So a capture could have made a retain
/// if those before it can account for the earlier ones, and those after it for the later ones.
Text ClosureSite::capturesAt(std::size_t position, std::size_t total) const noexcept {
  Text names;
  for (std::string_view after = captures; !after.empty();) {
    const std::string_view before(captures, static_cast<std::size_t>(after.data() - captures));
    std::string_view name = takeBefore(after, after.find(' '));
    if (consume(name, "*") ||
        (position <= capacityOf(before) && total - position - 1 <= capacityOf(after)))
      names << (names.size() > 0 ? " or " : "") << name;
  }
  return names;
}

const ClosureSite* closureSite(const void* key) noexcept {
  const std::uint64_t* id = key ? idsByType->find(keyOf(key)) : nullptr;
  const ClosureSite* const* site = id ? sitesById->find(*id) : nullptr;
  return site ? *site : nullptr;
}

void addClosureSite(std::uint64_t id, const char* file, unsigned line,
                    const char* captures) noexcept {
  if (const ClosureSite*& site = (*sitesById)[id]; !site)
    site = keepForever(
        ClosureSite{keepText((Text() << file << ":" << line).view()), keepText(captures)});
}

void registerClosure(const void* key, std::uint64_t id) noexcept {
  const Lock lock(registryMutex);
  (*idsByType)[keyOf(key)] = id;
}

} // namespace arc::detail
