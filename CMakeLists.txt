cmake_minimum_required(VERSION 3.25)
# Clang's package probes the C compiler.
project(Arc VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic)

add_subdirectory(runtime)
add_subdirectory(arc-rewrite)
include(cmake/Layout.cmake)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(test)
  add_subdirectory(bench)
endif()
