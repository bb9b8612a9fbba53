# The runtime library. It needs no LLVM, and nothing of the C++ library beyond its ABI support.
find_package(Threads REQUIRED)

add_library(arc-objects OBJECT
  src/Agenda.cpp
  src/Allocation.cpp
  src/Arena.cpp
  src/AtomicWord.cpp
  src/Bias.cpp
  src/Box.cpp
  src/ClassName.cpp
  src/Counting.cpp
  src/Debug.cpp
  src/Depot.cpp
  src/Generation.cpp
  src/Lifetime.cpp
  src/MovedSlots.cpp
  src/Number.cpp
  src/Pool.cpp
  src/PoolEnding.cpp
  src/RunLoop.cpp
  src/Shadow.cpp
  src/Stop.cpp
  src/String.cpp
  src/ThreadExit.cpp
  src/Timer.cpp
  src/Values.cpp
  src/Watcher.cpp
  src/Weak.cpp
  src/WeakCell.cpp)

set_target_properties(arc-objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET default)
target_compile_features(arc-objects PRIVATE cxx_std_17)
# Programs that are being debugged link the same library, and should not be slowed by it.
target_compile_options(arc-objects PRIVATE -O2 -fno-semantic-interposition -ftls-model=initial-exec
  # GCC's unique symbols would keep a module that links libarc.a from ever being unloaded.
  $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
# GCC's guess that an object is a plain Object, and its packing of two stores, slow each destruction.
set_source_files_properties(src/Lifetime.cpp PROPERTIES COMPILE_OPTIONS
  "$<$<CXX_COMPILER_ID:GNU>:-fno-devirtualize-speculatively;-fno-tree-slp-vectorize>")
target_compile_definitions(arc-objects PRIVATE ARC_DETAIL_IN_LIBRARY ARC_DETAIL_IN_CORE)
target_include_directories(arc-objects PRIVATE include)
target_link_libraries(arc-objects PRIVATE Threads::Threads)

add_subdirectory(debug)

include(${CMAKE_CURRENT_SOURCE_DIR}/../cmake/RuntimeLibraries.cmake)

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/../cmake)
find_package(Libdispatch)
if(Libdispatch_FOUND)
  add_subdirectory(dispatch)
endif()
