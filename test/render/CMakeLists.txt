# The renderer's tests. They give it edits directly, so they do not depend on what the plan decides.
find_package(GTest REQUIRED)

add_library(render-project STATIC Project.cpp)
target_link_libraries(render-project PUBLIC arc-clang)
target_compile_definitions(render-project PRIVATE
  KEYWORDS_HEADER="${PROJECT_SOURCE_DIR}/runtime/include/arc/dialect/keywords.h")

add_executable(render-tests
  BytesTest.cpp ExcerptTest.cpp Harness.cpp HeaderTest.cpp MacroTest.cpp PropertyTest.cpp)
target_link_libraries(render-tests PRIVATE arc-render render-project GTest::gtest_main)

# GoogleTest wants the compiler's <cxxabi.h>, which libc++abi's hides among LLVM's headers.
find_file(ARC_HOST_CXXABI cxxabi.h REQUIRED NO_DEFAULT_PATH
  PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
file(CONFIGURE OUTPUT include/cxxabi.h CONTENT "#include \"${ARC_HOST_CXXABI}\"\n")
target_include_directories(render-tests SYSTEM BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)

add_test(NAME render COMMAND render-tests)
