arc_stage(pipeline SOURCES Rewrite.cpp USES check optimise render verify)
