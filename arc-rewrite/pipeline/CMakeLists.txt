arc_stage(pipeline SOURCES Rewrite.cpp USES check render verify)
