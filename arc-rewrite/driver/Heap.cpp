// Each parse touches tens of megabytes in no order, and frees them for the next. glibc would take
// them a page at a time, for each thread anew. These settings are hints: any of them may fail.
#include "driver/Heap.h"

#include <llvm/Support/Alignment.h>
#include <llvm/Support/FileSystem.h>

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace arc_rewrite {
namespace {

constexpr int hugePageBytes = 2 << 20;
constexpr int largestBlockBytes = 32 << 20;

/// Of addresses. Only the pages in use take memory.
int firstGrowthBytes(llvm::ArrayRef<const char*> arguments) {
  constexpr std::uint64_t least = 192 << 20;
  constexpr std::uint64_t most = 2000 << 20;
  constexpr std::uint64_t perSourceByte = 1024;
  std::uint64_t wanted = least;
  for (const char* argument : arguments)
    if (std::uint64_t size = 0; !llvm::sys::fs::file_size(argument, size))
      wanted = std::max(wanted, std::min(size, most / perSourceByte) * perSourceByte);
  return static_cast<int>(wanted);
}

} // namespace

void useHugePagesForHeap(llvm::ArrayRef<const char*> arguments) {
  mallopt(M_ARENA_MAX, 1);
  // Under `ulimit -v`, the parser's stack needs the addresses more.
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY)
    return;
  mallopt(M_MMAP_THRESHOLD, largestBlockBytes);
  mallopt(M_TRIM_THRESHOLD, -1); // Never.
  // The heap has to grow before the kernel can be advised about it.
  mallopt(M_TOP_PAD, firstGrowthBytes(arguments));
  void* volatile block = std::malloc(hugePageBytes);
  mallopt(M_TOP_PAD, hugePageBytes);
  char* start = static_cast<char*>(block);
  start += llvm::offsetToAlignedAddr(start, llvm::Align(hugePageBytes));
  if (const char* end = static_cast<char*>(sbrk(0)); block && start < end)
    madvise(start, end - start, MADV_HUGEPAGE);
  std::free(block);
}

void prepareHeapForThreads(unsigned count) {
  // Each has a second thread, with a large stack, for its parse.
  if (count > 1)
    mallopt(M_ARENA_MAX, static_cast<int>(2 * count + 1));
}

} // namespace arc_rewrite
