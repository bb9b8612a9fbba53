# The runtime's tests. Every variant links the one ordinary library, as users' programs do.
find_package(GTest REQUIRED)
find_program(ARC_VALGRIND valgrind REQUIRED)

set(suite
  ArrayTest.cpp
  CompareTest.cpp
  CountingTest.cpp
  DestructionTest.cpp
  HandOffTest.cpp
  Incomplete.cpp
  ManagedTest.cpp
  MemoryTest.cpp
  PoolTest.cpp
  ProcessTest.cpp
  PropertyTest.cpp
  RaceTest.cpp
  RunLoopTest.cpp
  StrongTest.cpp
  ValuesTest.cpp
  WeakTest.cpp)
set_source_files_properties(Incomplete.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(asan -fsanitize=address,undefined -fno-sanitize-recover=all)

function(arc_test_program name standard)
  cmake_parse_arguments(PARSE_ARGV 2 program "" "" "SOURCES;FLAGS;LIBRARIES")
  add_executable(${name} ${program_SOURCES})
  set_target_properties(${name} PROPERTIES CXX_STANDARD ${standard} UNITY_BUILD ${ARC_UNITY_BUILD})
  target_compile_options(${name} PRIVATE ${program_FLAGS})
  target_link_options(${name} PRIVATE ${program_FLAGS})
  target_link_libraries(${name} PRIVATE Arc::runtime ${program_LIBRARIES})
endfunction()

function(arc_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "PRINTS" "COMMAND")
  add_test(NAME runtime.${name} COMMAND ${test_COMMAND})
  set_tests_properties(runtime.${name} PROPERTIES LABELS runtime TIMEOUT 300)
  if(test_PRINTS)
    set_tests_properties(runtime.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${test_PRINTS}")
  endif()
endfunction()

# The allocator steps aside under sanitizers, so only the first variant can test it.
arc_test_program(runtime-tests 20
  SOURCES ${suite} AllocatorTest.cpp ArenaTest.cpp ShadowTest.cpp
  FLAGS -O2 LIBRARIES GTest::gtest_main)
target_include_directories(runtime-tests PRIVATE ${PROJECT_SOURCE_DIR}/runtime/src)
arc_test_program(runtime-tests-asan 17
  SOURCES ${suite} FLAGS -O0 ${asan} LIBRARIES GTest::gtest_main)
arc_test_program(runtime-tests-tsan 20
  SOURCES ${suite} FLAGS -O0 -fsanitize=thread LIBRARIES GTest::gtest_main)
arc_test(plain COMMAND runtime-tests)
arc_test(asan COMMAND runtime-tests-asan)
arc_test(tsan COMMAND runtime-tests-tsan)

# These are apart, since the threads that libdispatch leaves would disturb the tests that fork.
function(arc_dispatch_test variant)
  arc_test_program(dispatch-tests-${variant} 17
    SOURCES DispatchTest.cpp FLAGS ${ARGN} LIBRARIES Arc::dispatch GTest::gtest_main)
  arc_test(dispatch-${variant} COMMAND dispatch-tests-${variant})
endfunction()
if(TARGET Arc::dispatch)
  arc_dispatch_test(plain -O1)
  arc_dispatch_test(asan -O0 ${asan})
  arc_dispatch_test(tsan -O0 -fsanitize=thread)
endif()

arc_test_program(runtime-minimal 17 SOURCES Minimal.cpp
  FLAGS -fno-rtti -fno-exceptions -Werror -Wconversion -Wshadow -Wold-style-cast)
arc_test(minimal COMMAND runtime-minimal)

arc_test_program(runtime-large-pages 17 SOURCES LargePages.cpp FLAGS -O1)
arc_test(large-pages COMMAND runtime-large-pages)

add_library(runtime-plugin MODULE Plugin.cpp)
target_link_libraries(runtime-plugin PRIVATE Arc::static)
# GCC's unique symbols would keep the module from ever being unloaded.
set(unloadable $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
target_compile_options(runtime-plugin PRIVATE ${unloadable})
arc_test_program(runtime-plugin-host 17 SOURCES PluginHost.cpp LIBRARIES ${CMAKE_DL_LIBS})
arc_test(plugin COMMAND runtime-plugin-host $<TARGET_FILE:runtime-plugin>)

# Memory checkers must still see a program's faults.
arc_test_program(runtime-faulty 17 SOURCES Faulty.cpp FLAGS -O0 -g0)
arc_test_program(runtime-faulty-asan 17 SOURCES Faulty.cpp FLAGS -O0 ${asan})
set(valgrind ${ARC_VALGRIND} --leak-check=full $<TARGET_FILE:runtime-faulty>)
arc_test(asan-sees-dangling COMMAND runtime-faulty-asan dangle PRINTS "heap-use-after-free")
arc_test(asan-sees-leak COMMAND runtime-faulty-asan leak PRINTS "leaked in 1 allocation")
arc_test(valgrind-sees-dangling COMMAND ${valgrind} dangle PRINTS "Invalid read")
arc_test(valgrind-sees-leak COMMAND ${valgrind} leak PRINTS "definitely lost: 24 bytes in 1 ")
arc_test(valgrind-is-quiet COMMAND ${valgrind} none PRINTS "ERROR SUMMARY: 0 errors")

add_subdirectory(stress)
