# The commands find the runtime from their own place, so the build tree is laid out as an install
# is: bin/, include/ and lib/. The names are fixed for the same reason.

# A generator expression keeps multi-config generators from adding a folder.
set_target_properties(arc-rewrite arc-c++ arc PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>
  ARCHIVE_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib>
  INSTALL_RPATH_USE_LINK_PATH ON)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/runtime/include/arc ${PROJECT_BINARY_DIR}/include/arc SYMBOLIC)
add_dependencies(arc-c++ arc)
if(TARGET arc-dispatch)
  add_dependencies(arc-c++ arc-dispatch)
endif()

install(TARGETS arc-rewrite arc-c++ arc RUNTIME DESTINATION bin ARCHIVE DESTINATION lib)
install(DIRECTORY runtime/include/arc DESTINATION include)
