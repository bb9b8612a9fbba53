arc_stage(cache SOURCES Entry.cpp Preambles.cpp Store.cpp USES parse)
target_link_libraries(arc-cache PRIVATE ${CMAKE_DL_LIBS})
