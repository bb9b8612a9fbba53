# The commands find the runtime from their own place, so the build tree is laid out as an install
# is: bin/, include/ and lib/. The names are fixed for the same reason.

# A generator expression keeps multi-config generators from adding a folder.
set_target_properties(arc arc-shared PROPERTIES
  ARCHIVE_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib>
  LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib>)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/runtime/include/arc ${PROJECT_BINARY_DIR}/include/arc SYMBOLIC)
configure_file(cmake/exports.list lib/arc/exports.list COPYONLY)
configure_file(runtime/debug/arc-gdb.py share/arc/arc-gdb.py COPYONLY)

if(ARC_BUILD_TOOLS)
  set_target_properties(arc-rewrite arc-c++ PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>
    INSTALL_RPATH_USE_LINK_PATH ON)
  add_dependencies(arc-c++ arc arc-shared)
  if(TARGET arc-dispatch)
    add_dependencies(arc-c++ arc-dispatch)
  endif()
endif()
