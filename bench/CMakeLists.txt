# Micro benchmarks of the runtime. The target `bench` builds and runs them, and prints the ratios.
find_package(benchmark REQUIRED)

add_executable(arc-bench EXCLUDE_FROM_ALL Micro.cpp Ratios.cpp)
target_link_libraries(arc-bench PRIVATE Arc::runtime benchmark::benchmark)
target_compile_options(arc-bench PRIVATE -O2)

add_executable(arc-bench-unoptimised EXCLUDE_FROM_ALL Micro.cpp Ratios.cpp)
target_link_libraries(arc-bench-unoptimised PRIVATE Arc::runtime benchmark::benchmark)
target_compile_options(arc-bench-unoptimised PRIVATE -O0)

# std::atomic<std::shared_ptr> is C++20.
add_executable(arc-bench-values EXCLUDE_FROM_ALL Values.cpp Ratios.cpp)
target_link_libraries(arc-bench-values PRIVATE Arc::runtime benchmark::benchmark)
target_compile_options(arc-bench-values PRIVATE -O2)
target_compile_features(arc-bench-values PRIVATE cxx_std_20)

add_custom_target(bench
  COMMAND arc-bench COMMAND arc-bench-unoptimised COMMAND arc-bench-values USES_TERMINAL)

# Whole programs against their twins on smart pointers, with each host compiler.
foreach(host IN ITEMS g++ clang++-22)
  list(APPEND comparisons
    COMMAND ${CMAKE_COMMAND} -E echo ${host}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/programs/compare.py $<TARGET_FILE_DIR:arc-c++>
      ${CMAKE_CURRENT_BINARY_DIR}/programs --cxx ${host})
endforeach()
add_custom_target(bench-programs ${comparisons} DEPENDS arc-c++ USES_TERMINAL)

# The GIO and Python examples against their hand-counted twins.
add_custom_target(bench-foreign
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/foreign/against_twins.py $<TARGET_FILE_DIR:arc-c++>
  DEPENDS arc-c++ USES_TERMINAL)

# The pre-pass against Clang's parse, the host compiler and a project on shared_ptr.
add_custom_target(bench-prepass
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/prepass/measure.py ${PROJECT_BINARY_DIR}
  DEPENDS arc-rewrite arc-c++ USES_TERMINAL)
