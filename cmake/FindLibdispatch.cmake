# Finds libdispatch, also where scripts/install-libdispatch puts it. Libdispatch_ROOT names another.
set(installed)
if(NOT CMAKE_CROSSCOMPILING)
  set(installed ${CMAKE_CURRENT_LIST_DIR}/../build-libdispatch)
endif()
find_path(Libdispatch_INCLUDE_DIR dispatch/dispatch.h HINTS ${installed} PATH_SUFFIXES include)
find_library(Libdispatch_LIBRARY dispatch HINTS ${installed} PATH_SUFFIXES lib)
if(Libdispatch_INCLUDE_DIR)
  find_file(Libdispatch_LICENSE NAMES LICENSE Apache-2.0 NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS ${Libdispatch_INCLUDE_DIR}/../share/licenses/libdispatch /usr/share/common-licenses)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Libdispatch
  REQUIRED_VARS Libdispatch_LIBRARY Libdispatch_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "<arc/dispatch.h> needs it, and scripts/install-libdispatch installs it.")

if(Libdispatch_FOUND AND NOT TARGET Libdispatch::Libdispatch)
  add_library(Libdispatch::Libdispatch SHARED IMPORTED)
  set_target_properties(Libdispatch::Libdispatch PROPERTIES
    IMPORTED_LOCATION ${Libdispatch_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${Libdispatch_INCLUDE_DIR})
endif()
