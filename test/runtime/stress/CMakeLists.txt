# The stress tests. CTest runs them at a fiftieth of their size, and the target `stress` in full.
add_library(runtime-stress-module MODULE Module.cpp)
target_link_libraries(runtime-stress-module PRIVATE Arc::runtime)
target_compile_options(runtime-stress-module PRIVATE ${unloadable})

include(GoogleTest)
add_custom_target(stress USES_TERMINAL
  COMMAND ${CMAKE_COMMAND} -E env ARC_STRESS_FULL=1 ${CMAKE_CTEST_COMMAND} --output-on-failure)
function(arc_stress_test variant)
  set(program runtime-stress-${variant})
  arc_test_program(${program} 20 SOURCES FailureStress.cpp SizeStress.cpp ThreadStress.cpp
    FLAGS ${ARGN} LIBRARIES GTest::gtest_main ${CMAKE_DL_LIBS})
  target_compile_definitions(${program} PRIVATE
    STRESS_MODULE="$<TARGET_FILE:runtime-stress-module>")
  target_link_options(${program} PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=_Znwm,--wrap=_ZnwmRKSt9nothrow_t)
  add_dependencies(${program} runtime-stress-module)
  add_dependencies(stress ${program})
  # A process for each test, so that what one leaves in the heap does not hide another's leak.
  gtest_discover_tests(${program} TEST_PREFIX runtime.${variant}. DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60 PROPERTIES LABELS runtime TIMEOUT 900)
endfunction()

arc_stress_test(plain -O1)
arc_stress_test(asan -O0 ${asan})
arc_stress_test(tsan -O0 -fsanitize=thread)
