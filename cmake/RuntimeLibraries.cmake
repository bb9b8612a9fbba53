# The runtime's two libraries, and Arc::runtime, which chooses between them.
#
# A process must have one runtime. Shared libraries and modules therefore share libarc-shared.so.
# A program links libarc.a, which is faster, and exports it, so that its copy overrides the other.

add_library(arc STATIC $<TARGET_OBJECTS:arc-objects>)
add_library(Arc::static ALIAS arc)
set_target_properties(arc PROPERTIES EXPORT_NAME static)

# Not libarc.so, which -larc would prefer, and which the program would then have to find.
add_library(arc-shared SHARED $<TARGET_OBJECTS:arc-objects>)
add_library(Arc::shared ALIAS arc-shared)
set_target_properties(arc-shared PROPERTIES
  EXPORT_NAME shared
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
# Objects outlive the module that first loaded the runtime.
target_link_options(arc-shared PRIVATE LINKER:-z,nodelete)

foreach(library arc arc-shared)
  target_compile_features(${library} INTERFACE cxx_std_17)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include> $<INSTALL_INTERFACE:include>)
  target_link_libraries(${library} PRIVATE Threads::Threads)
endforeach()

add_library(arc-runtime INTERFACE)
add_library(Arc::runtime ALIAS arc-runtime)
set_target_properties(arc-runtime PROPERTIES EXPORT_NAME runtime)
set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
target_link_libraries(arc-runtime INTERFACE
  $<${is_program}:Arc::static> $<$<NOT:${is_program}>:Arc::shared>)
target_link_options(arc-runtime INTERFACE
  "$<${is_program}:-Wl$<COMMA>--dynamic-list=$<TARGET_FILE_DIR:Arc::static>/arc/exports.list>")
