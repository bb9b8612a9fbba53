# arc-mutants has an optimiser of its own, in which any one safety check can be turned off.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

get_target_property(folder arc-optimise SOURCE_DIR)
get_target_property(names arc-optimise SOURCES)
list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE originals)
list(TRANSFORM names PREPEND ${CMAKE_CURRENT_BINARY_DIR}/ OUTPUT_VARIABLE copies)
add_custom_command(OUTPUT ${copies}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/mutate.py ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS mutate.py checks.toml ${originals}
  VERBATIM)

set_source_files_properties(${copies} PROPERTIES COMPILE_OPTIONS -Wno-unused-value)

add_executable(arc-mutants EXCLUDE_FROM_ALL Mutants.cpp ${copies})
target_include_directories(arc-mutants PRIVATE .)
target_link_libraries(arc-mutants PRIVATE arc-render arc-clang)
target_precompile_headers(arc-mutants REUSE_FROM arc-precompiled)
set_target_properties(arc-mutants PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
