# cpack makes a .deb, and an archive that works wherever it is unpacked.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The arc-rewrite project")
set(CPACK_STRIP_FILES ON)

if(ARC_BUILD_TOOLS)
  set(CPACK_PACKAGE_NAME arc-rewrite)
  # The rewriter reads Clang's own headers, which no shared library depends on.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libclang-common-22-dev, g++ | c++-compiler")
  # Only arc-gir needs it.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
else()
  set(CPACK_PACKAGE_NAME arc-runtime)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS arc-rewrite)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
