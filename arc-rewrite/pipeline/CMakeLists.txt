arc_stage(pipeline SOURCES Rewrite.cpp Stages.cpp USES cache check instrument optimise render verify)
