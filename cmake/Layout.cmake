# The commands find the runtime from their own place, so the build tree is laid out as an install
# is: bin/, include/ and lib/. The names are fixed for the same reason.
set_target_properties(arc-rewrite arc-c++ PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>
  INSTALL_RPATH_USE_LINK_PATH ON)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/runtime/include/arc ${PROJECT_BINARY_DIR}/include/arc SYMBOLIC)

install(TARGETS arc-rewrite arc-c++ RUNTIME DESTINATION bin)
install(DIRECTORY runtime/include/arc DESTINATION include)

if(TARGET arc)
set_target_properties(arc PROPERTIES ARCHIVE_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib>)
add_dependencies(arc-c++ arc)
install(TARGETS arc ARCHIVE DESTINATION lib)
endif()
