arc_light_library(opt-in SOURCES OptInSearch.cpp Splices.cpp)
arc_stage(parse
  SOURCES Compiler.cpp ErrorLog.cpp Fragments.cpp IncludeGraph.cpp IncludeRecorder.cpp InputLog.cpp
          KnownHeaders.cpp LeadingIncludes.cpp MaskedFiles.cpp Masks.cpp Parse.cpp
          Preamble.cpp RawTokens.cpp ReportingAction.cpp Survey.cpp TokenRecorder.cpp TokenStream.cpp
          DoubleBytes.cpp Limits.cpp Repairs.cpp
          CopiedArguments.cpp OwnershipAttribute.cpp QualifiedTypes.cpp QualifierWatcher.cpp
          TemplateMender.cpp
  USES opt-in report)

# Clang's own headers, such as <stddef.h>, must be those of the library that the tool links.
find_path(ARC_CLANG_RESOURCE_DIR include/stddef.h REQUIRED NO_DEFAULT_PATH
  PATHS ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR})
configure_file(ClangPaths.h.in include/parse/ClangPaths.h)
target_include_directories(arc-parse PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
