arc_stage(cycles SOURCES Classes.cpp Cycles.cpp FindClasses.cpp FindStores.cpp Keys.cpp Links.cpp
  USES check)
