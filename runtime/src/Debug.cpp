// Reports on the current thread's pools.
#include "ClassName.h"
#include "PoolEntries.h"
#include "Watcher.h"

#include <arc/runtime/debug.h>

#include <cstdio>

namespace arc::debug {
namespace {

void printEntry(detail::PoolEntry entry, std::size_t position) {
  if (position % detail::PoolPage::capacity == 0)
    std::fprintf(stderr, "page %zu\n", position / detail::PoolPage::capacity + 1);
  if (detail::isBoundary(entry)) {
    std::fputs("  pool\n", stderr);
    return;
  }
  const Object* object = detail::objectIn(entry);
  std::fprintf(stderr, "    %p %s", static_cast<const void*>(object),
               detail::ClassName(object).text());
  if (detail::watcher)
    detail::watcher->printOrigin(object);
  std::fputc('\n', stderr);
}

} // namespace

std::size_t pendingReleases() noexcept {
  detail::settleHandOff();
  return detail::poolTop.size - detail::poolStack.openPools;
}

void printPools() noexcept {
  std::fflush(stdout);
  std::fprintf(stderr, "arc: open pools: %zu, pending releases: %zu\n", detail::poolStack.openPools,
               pendingReleases());
  detail::forEachPoolEntry(printEntry);
}

} // namespace arc::debug
