// Lets the reports read this thread's pool stack.
#pragma once

#include "PoolStack.h"

#include <algorithm>
#include <cstddef>

namespace arc::detail {

/// Gives each entry and its position, oldest first.
template <class Visit> void forEachPoolEntry(Visit visit) {
  settleHandOff();
  const PoolPage* page = poolStack.page;
  while (page && page->below)
    page = page->below;
  for (; page && page->start < poolTop.size; page = page->above) {
    const std::size_t count = std::min(poolTop.size - page->start, PoolPage::capacity);
    for (std::size_t index = 0; index < count; ++index)
      visit(page->entries[index], page->start + index);
  }
}

} // namespace arc::detail
