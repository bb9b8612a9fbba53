// Starts threads for a test, and waits for them.
#pragma once

#include <thread>
#include <vector>

namespace arc::test {

template <class... Work> void together(Work... work) {
  std::thread threads[] = {std::thread(work)...};
  for (std::thread& thread : threads)
    thread.join();
}

/// Each thread is given its number.
template <class Work> void onThreads(long count, Work work) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (long number = 0; number < count; ++number)
    threads.emplace_back(work, number);
  for (std::thread& thread : threads)
    thread.join();
}

template <class Condition> void waitFor(Condition condition) {
  while (!condition())
    std::this_thread::yield();
}

} // namespace arc::test
