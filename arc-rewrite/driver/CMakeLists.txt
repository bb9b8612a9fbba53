add_custom_command(OUTPUT RewriteOptions.inc
  COMMAND llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE_DIR} -o RewriteOptions.inc
    ${CMAKE_CURRENT_SOURCE_DIR}/RewriteOptions.td
  DEPENDS RewriteOptions.td
  VERBATIM)
configure_file(Version.h.in Version.h)
add_custom_target(arc-generated DEPENDS RewriteOptions.inc)

arc_light_library(front
  SOURCES
    Candidates.cpp
    CommandLine.cpp
    Crashes.cpp
    Dependencies.cpp
    Front.cpp
    Host.cpp
    HostCommand.cpp
    HostDefaults.cpp
    Installation.cpp
    OutputFile.cpp
    Scratch.cpp
    Signals.cpp
  USES opt-in)
set_property(SOURCE Candidates.cpp PROPERTY
  COMPILE_DEFINITIONS ARC_MULTIARCH="${CMAKE_LIBRARY_ARCHITECTURE}")

arc_stage(driver
  SOURCES
    Clangd.cpp
    Compilation.cpp
    Database.cpp
    Heap.cpp
    Inspection.cpp
    LineMarkers.cpp
    ParserFlags.cpp
    Progress.cpp
    Request.cpp
    RewriteCommand.cpp
    RewriteOptions.cpp
    StandIn.cpp
  USES front pipeline views)
add_dependencies(arc-driver arc-generated)
target_include_directories(arc-driver SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(arc-rewrite RewriteMain.cpp)
target_link_libraries(arc-rewrite PRIVATE arc-driver)

# The archives are named by their files, since their targets would bring in the shared LLVM.
set(archives clangOptions clangLex clangBasic LLVMOption LLVMTargetParser LLVMSupport LLVMDemangle)
list(TRANSFORM archives REPLACE .+ $<TARGET_FILE:\\0>)
add_executable(arc-c++ CompilerMain.cpp)
target_link_libraries(arc-c++ PRIVATE arc-front arc-opt-in ${archives} ${CMAKE_DL_LIBS})
target_link_options(arc-c++ PRIVATE LINKER:--gc-sections -static-libstdc++ -static-libgcc)
# ccache knows a compiler by its file's time, which must change when the rewriter does.
add_dependencies(arc-c++ arc-rewrite)
set_property(TARGET arc-c++ PROPERTY LINK_DEPENDS $<TARGET_FILE:arc-rewrite>)
