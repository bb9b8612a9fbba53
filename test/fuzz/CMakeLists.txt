# A libFuzzer target for the tool's own text handling. CTest runs the seeds and a few fixed mutations.
find_library(ARC_LIBFUZZER clang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR} REQUIRED
  HINTS ${ARC_CLANG_RESOURCE_DIR}/lib/linux)

set(properties Files.cpp Lexing.cpp Sources.cpp Target.cpp)
set(tests ${PROJECT_SOURCE_DIR}/test)
set(options -max_len=1000 -timeout=60 -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
set(seeds ${tests}/input/Inputs ${tests}/parse ${tests}/lowering ${tests}/programs/values)

add_executable(fuzz-quickly ${properties})
target_link_libraries(fuzz-quickly PRIVATE arc-driver render-project ${ARC_LIBFUZZER})
target_precompile_headers(fuzz-quickly REUSE_FROM arc-precompiled)
# libFuzzer writes what it finds to the first folder.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/unused)
add_test(NAME fuzz COMMAND fuzz-quickly ${options} -seed=1 -runs=150 -keep_seed=1 unused ${seeds})

# The target `fuzz` compiles the code under test again, with coverage and sanitizers.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set(ARC_FUZZ_SECONDS 150 CACHE STRING "How long each half of the target `fuzz` runs")
  set(tested cache/Entry driver/Dependencies driver/LineMarkers parse/LeadingIncludes parse/Masks
    parse/OptInSearch parse/RawTokens parse/Splices parse/TokenRecorder render/Glue
    render/Inlining render/SourceText render/Splice)
  list(TRANSFORM tested REPLACE .+ ${PROJECT_SOURCE_DIR}/arc-rewrite/\\0.cpp)
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_executable(fuzz-guided EXCLUDE_FROM_ALL ${properties} ${tested})
  set_target_properties(fuzz-guided PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(fuzz-guided PRIVATE ${sanitizers})
  # In a unity build, the stages bring in their own copies too. These come first.
  target_link_options(fuzz-guided PRIVATE ${sanitizers} LINKER:--allow-multiple-definition)
  target_link_libraries(fuzz-guided PRIVATE arc-driver render-project)
  add_custom_target(fuzz)
  foreach(part text sources)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${part})
    # Clang's library shares LLVM's inline allocators, but does not poison memory as they do here.
    add_custom_command(TARGET fuzz POST_BUILD USES_TERMINAL
      COMMAND ${CMAKE_COMMAND} -E env ARC_FUZZ_ONLY=${part} ASAN_OPTIONS=allow_user_poisoning=0
        $<TARGET_FILE:fuzz-guided>
        ${options} -max_total_time=${ARC_FUZZ_SECONDS} ${part} ${seeds})
  endforeach()
endif()
