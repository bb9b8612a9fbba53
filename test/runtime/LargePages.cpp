// The runtime where pages are 64 KiB, as on some Arm and POWER systems. A page of the shadow table
// then serves several spans. These two functions stand in for such a kernel's.
#include <arc/runtime.h>

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace {

constexpr std::size_t pageSize = std::size_t{64} << 10;

} // namespace

extern "C" int getpagesize() noexcept { return pageSize; }

extern "C" int madvise(void* start, std::size_t length, int advice) noexcept {
  if (reinterpret_cast<std::uintptr_t>(start) % pageSize != 0)
    return -1;
  const std::size_t wholePages = (length + pageSize - 1) / pageSize * pageSize;
  return static_cast<int>(syscall(SYS_madvise, start, wholePages, advice));
}

int main() {
  std::vector<arc::Strong<arc::Object>> objects(1'000'000);
  std::generate(objects.begin(), objects.end(), [] { return arc::adopt(new arc::Object); });
  const std::vector<arc::Weak<arc::Object>> slots(objects.begin(), objects.end());
  // The survivors are about ten spans apart, and the spans between them go back to the system.
  for (std::size_t index = 0; index < objects.size(); ++index)
    if (index % 40'000 != 0)
      objects[index] = arc::nil;
  return std::equal(slots.begin(), slots.end(), objects.begin()) ? 0 : 1;
}
