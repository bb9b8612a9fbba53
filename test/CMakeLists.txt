find_package(Clang 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_program(ARC_LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

# A folder with a CMakeLists.txt has unit tests. Any other is a lit suite, and one CTest test.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM entries support Inputs)
foreach(entry IN LISTS entries)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${entry}/CMakeLists.txt)
    add_subdirectory(${entry})
  elseif(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${entry})
    add_test(NAME lit.${entry}
      COMMAND ${ARC_LIT} --succinct --verbose --no-progress-bar
        -Dbuild_dir=${PROJECT_BINARY_DIR} -Dllvm_tools=${LLVM_TOOLS_BINARY_DIR}
        ${CMAKE_CURRENT_SOURCE_DIR}/${entry})
    # lit uses every core by itself.
    set_tests_properties(lit.${entry} PROPERTIES RUN_SERIAL ON LABELS lit)
  endif()
endforeach()

add_subdirectory(generated/mutants)
