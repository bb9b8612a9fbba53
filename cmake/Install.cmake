# What is installed. No file names the prefix, so an installed copy can be moved.
include(CMakePackageConfigHelpers)

# arc_install_licence(NAME VARIABLE) installs the licence of code that the packages carry.
function(arc_install_licence name variable)
  if(${variable})
    install(FILES ${${variable}} DESTINATION share/doc/arc RENAME LICENSE.${name})
  else()
    message(WARNING "Set ${variable} to ${name}'s licence, which a package must carry.")
  endif()
endfunction()

install(TARGETS arc arc-shared arc-runtime EXPORT Arc ARCHIVE DESTINATION lib LIBRARY DESTINATION lib)
install(DIRECTORY runtime/include/arc DESTINATION include)
install(FILES cmake/exports.list DESTINATION lib/arc)
install(FILES runtime/debug/arc-gdb.py DESTINATION share/arc)

if(TARGET arc-dispatch)
  set_target_properties(arc-dispatch-interface PROPERTIES EXPORT_NAME dispatch)
  install(TARGETS arc-dispatch arc-dispatch-interface EXPORT Arc LIBRARY DESTINATION lib)
  # Debian has no libdispatch to depend on, so a private copy goes along.
  set_target_properties(arc-dispatch PROPERTIES
    EXPORT_NAME dispatch-library
    BUILD_WITH_INSTALL_RPATH OFF
    INSTALL_RPATH $ORIGIN/arc)
  cmake_path(GET Libdispatch_LIBRARY PARENT_PATH libdispatch_folder)
  file(GLOB libdispatch_files
    ${libdispatch_folder}/libdispatch.so* ${libdispatch_folder}/libBlocksRuntime.so*)
  install(FILES ${libdispatch_files} DESTINATION lib/arc)
  arc_install_licence(libdispatch Libdispatch_LICENSE)
endif()

if(ARC_BUILD_TOOLS)
  install(TARGETS arc-rewrite arc-c++ RUNTIME DESTINATION bin)
  # Parts of LLVM are linked into arc-c++.
  find_file(ARC_LLVM_LICENSE NAMES copyright Apache-2.0 NO_DEFAULT_PATH
    PATHS /usr/share/doc/llvm-22-dev /usr/share/common-licenses)
  arc_install_licence(LLVM ARC_LLVM_LICENSE)
  install(FILES docs/man/arc-c++.1 docs/man/arc-rewrite.1 DESTINATION share/man/man1)
endif()

write_basic_package_version_file(ArcConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT Arc NAMESPACE Arc:: FILE ArcTargets.cmake DESTINATION lib/cmake/Arc)
install(FILES cmake/ArcConfig.cmake cmake/EnableArc.cmake ${PROJECT_BINARY_DIR}/ArcConfigVersion.cmake
  DESTINATION lib/cmake/Arc)

# arc_pkg_config(NAME AUDIENCE LIBS) installs NAME.pc.
function(arc_pkg_config name audience libs)
  configure_file(cmake/arc.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()
arc_pkg_config(arc programs [[-larc -Wl,--dynamic-list=${libdir}/arc/exports.list]])
arc_pkg_config(arc-shared "shared libraries" -larc-shared)
