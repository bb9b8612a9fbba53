arc_stage(optimise SOURCES BorrowFromLocals.cpp Optimise.cpp USES plan)
