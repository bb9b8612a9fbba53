// What every benchmark program shares: its command line, its clock and its random numbers.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <string>
#include <thread>

namespace bench {

using Checksum = std::uint64_t;

class Random {
public:
  int below(int limit) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>((state_ >> 32) * static_cast<std::uint64_t>(limit) >> 32);
  }

private:
  std::uint64_t state_ = 1;
};

/// getrusage() would also count the process that started this one.
inline long peakKilobytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  long peak = 0;
  status >> peak;
  return peak;
}

/// Takes SIZE ROUNDS, and prints the checksum, the CPU seconds and the peak memory.
inline int run(int argc, char** argv, Checksum (*round)(int size)) {
  if (argc != 3) {
    std::fprintf(stderr, "usage: %s SIZE ROUNDS\n", argv[0]);
    return 2;
  }
  // Until a process has started a thread, shared_ptr and malloc skip their atomic operations.
  std::thread([] {}).join();

  const volatile int size = std::atoi(argv[1]); // So that no round can be skipped as a repeat.
  Checksum checksum = 0;
  const std::clock_t start = std::clock();
  for (int left = std::atoi(argv[2]); left > 0; --left)
    checksum = checksum * 31 + round(size);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%llu %f %ld\n", static_cast<unsigned long long>(checksum), seconds, peakKilobytes());
  return 0;
}

} // namespace bench
