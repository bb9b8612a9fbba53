arc_stage(report SOURCES Reporter.cpp)
