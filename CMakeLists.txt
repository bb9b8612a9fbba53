cmake_minimum_required(VERSION 3.25)
# Clang's package probes the C compiler.
project(Arc VERSION 0.1.0 LANGUAGES C CXX)

add_subdirectory(runtime)
add_subdirectory(arc-rewrite)
