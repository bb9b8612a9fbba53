arc_stage(pipeline SOURCES Rewrite.cpp Stages.cpp
  USES cache check explain instrument optimise render verify)
