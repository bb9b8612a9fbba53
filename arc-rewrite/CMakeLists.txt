find_package(Clang 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

add_library(arc-headers INTERFACE)
target_compile_features(arc-headers INTERFACE cxx_std_20)
target_include_directories(arc-headers INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(arc-headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
# At -O3, GCC 12 sees overflows that are not there when it inlines its own std::string.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(arc-headers INTERFACE
    -Wno-array-bounds -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread)
endif()

add_library(arc-clang INTERFACE)
target_link_libraries(arc-clang INTERFACE arc-headers clang-cpp LLVM)

# Clang's headers are most of each file's compile time, so the stages share one precompiled copy.
file(CONFIGURE OUTPUT Precompiled.cpp CONTENT "")
add_library(arc-precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(arc-precompiled PRIVATE arc-clang)
target_precompile_headers(arc-precompiled PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h>
  <clang/AST/DynamicRecursiveASTVisitor.h> <clang/AST/ExprCXX.h> <clang/AST/StmtCXX.h>
  <clang/AST/TypeLoc.h> <clang/Basic/SourceManager.h> <clang/Lex/Preprocessor.h>)

# arc_light_library(NAME SOURCES ... [USES library ...]) makes the library arc-NAME, which leaves it
# to each command to link the parts of Clang that it needs.
function(arc_light_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;USES")
  list(TRANSFORM library_USES PREPEND arc-)
  add_library(arc-${name} STATIC ${library_SOURCES})
  target_link_libraries(arc-${name} PUBLIC arc-headers ${library_USES})
  target_precompile_headers(arc-${name} REUSE_FROM arc-precompiled)
endfunction()

# arc_stage takes the same arguments, and links all of Clang.
function(arc_stage name)
  arc_light_library(${ARGV})
  target_link_libraries(arc-${name} PUBLIC arc-clang)
  set_target_properties(arc-${name} PROPERTIES UNITY_BUILD ${ARC_UNITY_BUILD})
endfunction()

# Lowest first: a stage includes only the ones before it.
foreach(stage report parse cache model check plan optimise render instrument verify
    cycles explain views pipeline driver)
  add_subdirectory(${stage})
endforeach()
