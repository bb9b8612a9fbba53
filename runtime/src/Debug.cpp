// Reports on the current thread's pools.
#include "ClassName.h"
#include "PoolStack.h"

#include <arc/runtime/debug.h>

#include <algorithm>
#include <cstdio>

namespace arc::debug {
namespace {

using detail::PoolPage;

void printEntry(detail::PoolEntry entry) {
  if (detail::isBoundary(entry)) {
    std::fputs("  pool\n", stderr);
    return;
  }
  const Object* object = detail::objectIn(entry);
  std::fprintf(stderr, "    %p %s\n", static_cast<const void*>(object),
               detail::ClassName(object).text());
}

const PoolPage* bottomPage() {
  const PoolPage* page = detail::poolStack.page;
  while (page && page->below)
    page = page->below;
  return page;
}

} // namespace

std::size_t pendingReleases() noexcept {
  return detail::poolTop.size - detail::poolStack.openPools;
}

void printPools() noexcept {
  std::fprintf(stderr, "arc: open pools: %zu, pending releases: %zu\n", detail::poolStack.openPools,
               pendingReleases());
  const std::size_t size = detail::poolTop.size;
  for (const PoolPage* page = bottomPage(); page && page->start < size; page = page->above) {
    std::fprintf(stderr, "page %zu\n", page->start / PoolPage::capacity + 1);
    std::for_each_n(page->entries, std::min(size - page->start, PoolPage::capacity), printEntry);
  }
}

} // namespace arc::debug
