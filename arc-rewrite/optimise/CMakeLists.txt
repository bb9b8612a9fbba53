arc_stage(optimise
  SOURCES BorrowInLambdas.cpp BorrowTemporaries.cpp BorrowVariables.cpp Effects.cpp Holders.cpp
          KnownLibrary.cpp Loans.cpp Movable.cpp MoveIntoFields.cpp MoveValues.cpp Optimise.cpp
          PlaceBlocks.cpp PlanIndex.cpp PrivateContainers.cpp QuietCheck.cpp
          References.cpp SkipHandOffs.cpp Visibility.cpp Witnesses.cpp
  USES plan)
