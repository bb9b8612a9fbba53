arc_stage(pipeline SOURCES Rewrite.cpp USES parse render)
