# Micro benchmarks of the runtime. The target `bench` builds and runs them, and prints the ratios.
find_package(benchmark REQUIRED)

add_executable(arc-bench EXCLUDE_FROM_ALL Micro.cpp Ratios.cpp)
target_link_libraries(arc-bench PRIVATE Arc::runtime benchmark::benchmark)
target_compile_options(arc-bench PRIVATE -O2)

add_executable(arc-bench-unoptimised EXCLUDE_FROM_ALL Micro.cpp Ratios.cpp)
target_link_libraries(arc-bench-unoptimised PRIVATE Arc::runtime benchmark::benchmark)
target_compile_options(arc-bench-unoptimised PRIVATE -O0)

add_custom_target(bench COMMAND arc-bench COMMAND arc-bench-unoptimised USES_TERMINAL)
