// Runs the benchmarks in shuffled repetitions, and prints each pair's best CPU times and their
// ratio. The minimum is the figure that other work on the machine disturbs least.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

#ifdef __OPTIMIZE__
constexpr const char* heading = "optimised";
#else
constexpr const char* heading = "unoptimised";
#endif

class RatioReporter : public benchmark::BenchmarkReporter {
public:
  bool ReportContext(const Context&) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration)
        continue;
      const std::string& name = run.run_name.function_name;
      const std::size_t slash = name.rfind('/');
      Times& times = times_[name.substr(0, slash)];
      double& best = name.substr(slash + 1) == "arc" ? times.arc : times.shared;
      best = std::min(best, run.GetAdjustedCPUTime());
    }
  }

  void Finalize() override {
    std::printf("%-26s %12s %16s %8s\n", heading, "arc (ns)", "shared_ptr (ns)", "ratio");
    for (const auto& [operation, times] : times_)
      std::printf("%-26s %12.2f %16.2f %7.2fx\n", operation.c_str(), times.arc, times.shared,
                  times.shared / times.arc);
  }

private:
  struct Times {
    double arc = std::numeric_limits<double>::infinity();
    double shared = std::numeric_limits<double>::infinity();
  };

  std::map<std::string, Times> times_;
};

} // namespace

int main(int argc, char** argv) {
  // Until a process has started a thread, shared_ptr and malloc skip their atomic operations.
  std::thread([] {}).join();

  // The command line comes after these, and so overrides them.
  std::string defaults[] = {"--benchmark_repetitions=15", "--benchmark_min_time=0.01",
                            "--benchmark_enable_random_interleaving=true"};
  std::vector<char*> arguments{argv[0]};
  for (std::string& option : defaults)
    arguments.push_back(option.data());
  arguments.insert(arguments.end(), argv + 1, argv + argc);

  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data()))
    return 1;
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::Shutdown();
}
