# The page's style and script become string literals.
foreach(part css js)
  file(READ page.${part} page_${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.${part})
endforeach()
configure_file(PageParts.h.in PageParts.h @ONLY)

arc_stage(views
  SOURCES
    CycleViews.cpp Diff.cpp Explanation.cpp Highlighting.cpp Html.cpp HtmlCode.cpp Json.cpp
    Kinds.cpp Printing.cpp Statistics.cpp Summary.cpp
  USES explain)
target_include_directories(arc-views SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
