add_custom_command(OUTPUT RewriteOptions.inc
  COMMAND llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE_DIR} -o RewriteOptions.inc
    ${CMAKE_CURRENT_SOURCE_DIR}/RewriteOptions.td
  DEPENDS RewriteOptions.td
  VERBATIM)
configure_file(Version.h.in Version.h)
add_custom_target(arc-generated DEPENDS RewriteOptions.inc)

arc_stage(driver
  SOURCES
    Clangd.cpp
    CommandLine.cpp
    Compilation.cpp
    Crashes.cpp
    Database.cpp
    Dependencies.cpp
    Host.cpp
    HostCommand.cpp
    HostDefaults.cpp
    Installation.cpp
    LineMarkers.cpp
    OutputFile.cpp
    ParserFlags.cpp
    Request.cpp
    RewriteCommand.cpp
    RewriteOptions.cpp
    Scratch.cpp
    Signals.cpp
    StandIn.cpp
  USES pipeline)
add_dependencies(arc-driver arc-generated)
target_include_directories(arc-driver SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(arc-rewrite RewriteMain.cpp)
target_link_libraries(arc-rewrite PRIVATE arc-driver)
add_executable(arc-c++ CompilerMain.cpp)
target_link_libraries(arc-c++ PRIVATE arc-driver)
