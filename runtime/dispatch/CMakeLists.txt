# <arc/dispatch.h>, on libdispatch.
#
# arc-c++ offers this library to every link, which keeps it only if it is used. It has no soname, so
# a program records its full path, and it finds libdispatch itself: programs need no run path.
# It takes the runtime and the C++ ABI from the program, which must have only one of each.
add_library(arc-dispatch SHARED Queues.cpp Schedulable.cpp Sources.cpp Waiting.cpp WorkItem.cpp)

cmake_path(GET Libdispatch_LIBRARY PARENT_PATH libdispatch_folder)
set_target_properties(arc-dispatch PROPERTIES
  NO_SONAME ON
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  INSTALL_RPATH ${libdispatch_folder}
  BUILD_WITH_INSTALL_RPATH ON
  LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib>)
target_compile_features(arc-dispatch PRIVATE cxx_std_17)
target_compile_options(arc-dispatch PRIVATE -O2)
target_compile_definitions(arc-dispatch PRIVATE ARC_DETAIL_IN_LIBRARY)
target_include_directories(arc-dispatch PRIVATE ../include ../src)
target_link_options(arc-dispatch PRIVATE -nodefaultlibs)
target_link_libraries(arc-dispatch PRIVATE Libdispatch::Libdispatch c)

# CMake would give the linker a relative path, which the program would then record.
add_library(arc-dispatch-interface INTERFACE)
add_library(Arc::dispatch ALIAS arc-dispatch-interface)
add_library(Arc::dispatch-library ALIAS arc-dispatch)
add_dependencies(arc-dispatch-interface arc-dispatch)
target_link_options(arc-dispatch-interface INTERFACE
  LINKER:--push-state,--no-as-needed,$<TARGET_FILE:Arc::dispatch-library>,--pop-state)
target_link_libraries(arc-dispatch-interface INTERFACE Arc::runtime)
