cmake_minimum_required(VERSION 3.25)
project(Arc VERSION 0.2.0 DESCRIPTION "Automatic reference counting for C++" LANGUAGES CXX)

include(CMakeDependentOption)
cmake_dependent_option(ARC_BUILD_TOOLS "Build arc-rewrite and arc-c++, which need LLVM" ON
  "NOT ARC_COMPILER;NOT CMAKE_CROSSCOMPILING" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD OFF)
# Clang's and GoogleTest's headers are most of a file's compile time.
option(ARC_UNITY_BUILD "Compile the tool's and the tests' sources several at a time" ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic)

add_subdirectory(runtime)
if(ARC_BUILD_TOOLS)
  # Clang's package probes the C compiler.
  enable_language(C)
  add_subdirectory(arc-gir)
  add_subdirectory(arc-rewrite)
  add_executable(Arc::compiler ALIAS arc-c++)
endif()
include(cmake/Layout.cmake)
include(cmake/Install.cmake)
include(cmake/EnableArc.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Packages.cmake)
  option(BUILD_TESTING "Build the tests and benchmarks" ON)
  if(BUILD_TESTING AND ARC_BUILD_TOOLS)
    enable_testing()
    add_subdirectory(test)
    add_subdirectory(bench)
  endif()
endif()
