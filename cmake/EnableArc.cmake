# target_enable_arc(TARGET) lets a target's C++ sources use the dialect, and links the runtime.
#
# arc-c++ becomes the target's compiler launcher. It so sees each file's real command, and the
# target keeps its own sources, flags and compiler.
cmake_policy(VERSION 3.25)

function(target_enable_arc target)
  if(ARGN)
    message(FATAL_ERROR "target_enable_arc takes one target, but was also given: ${ARGN}")
  elseif(NOT TARGET "${target}")
    message(FATAL_ERROR "target_enable_arc: '${target}' is not a target")
  elseif(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR "target_enable_arc needs a Ninja or Makefile generator")
  endif()
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()
  get_target_property(type ${target} TYPE)
  get_target_property(imported ${target} IMPORTED)
  if(imported OR NOT type MATCHES "^(EXECUTABLE|(STATIC|SHARED|MODULE|OBJECT)_LIBRARY)$")
    message(FATAL_ERROR "target_enable_arc: '${target}' compiles nothing; "
      "call it on the targets that use '${target}'")
  endif()
  get_target_property(enabled ${target} ARC_ENABLED)
  if(enabled)
    return()
  endif()
  set_property(TARGET ${target} PROPERTY ARC_ENABLED TRUE)

  # Not target_link_libraries, whose plain and keyword forms cannot be mixed on one target.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES Arc::runtime)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES Arc::runtime)

  # From 3.28, CMake scans C++20 sources for modules. GCC's scan is a run of the preprocessor with no
  # launcher, which would stop at the #error in <arc/arc.h>.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_property(TARGET ${target} PROPERTY CXX_SCAN_FOR_MODULES OFF)
  endif()

  _arc_find_compiler()
  add_dependencies(${target} Arc::compiler)
  # At the very end, so that a launcher which is set after this call is kept too.
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==] CALL _arc_set_launcher ${target})")
  if(type MATCHES "SHARED|MODULE")
    _arc_set_run_path(${target})
  endif()
endfunction()

# The one beside the runtime, unless that was built alone or for another machine.
function(_arc_find_compiler)
  if(TARGET Arc::compiler)
    return()
  endif()
  find_program(ARC_COMPILER arc-c++ HINTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin"
    NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED
    DOC "An arc-c++ that runs on this machine")
  add_executable(Arc::compiler IMPORTED GLOBAL)
  set_property(TARGET Arc::compiler PROPERTY IMPORTED_LOCATION "${ARC_COMPILER}")
endfunction()

# Lets an installed library find the shared runtime, unless its project has its own plan for that.
function(_arc_set_run_path target)
  get_target_property(run_path ${target} INSTALL_RPATH)
  get_target_property(is_installed Arc::shared IMPORTED)
  cmake_path(SET folder NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.")
  if(run_path OR folder STREQUAL /usr/lib/)
    return()
  elseif(NOT is_installed)
    set(folder "${CMAKE_INSTALL_PREFIX}/lib")
  endif()
  set_property(TARGET ${target} PROPERTY INSTALL_RPATH "${folder}")
endfunction()

function(_arc_set_launcher target)
  set(choice "$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},ARC_DEBUG>>")
  set(debug "$<IF:$<STREQUAL:${choice},>,$<CONFIG:Debug>,$<BOOL:${choice}>>")
  # One item, since an empty one would become an empty argument.
  set(command "$<TARGET_FILE:Arc::compiler>$<${debug}:$<SEMICOLON>--arc-debug>")
  get_property(launcher TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER)
  set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER
    ${command} --arc-runtime=$<PATH:GET_PARENT_PATH,$<TARGET_FILE_DIR:Arc::static>>
    ${launcher} --arc-launch)
endfunction()
