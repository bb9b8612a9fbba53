arc_stage(cache SOURCES Cache.cpp Entry.cpp Preambles.cpp USES parse)
target_link_libraries(arc-cache PRIVATE ${CMAKE_DL_LIBS})
