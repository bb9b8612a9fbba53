arc_stage(verify
  SOURCES Answers.cpp Candidates.cpp Choices.cpp Comparison.cpp Dangling.cpp Directives.cpp
          HostBranches.cpp MacroGraph.cpp ManagedNames.cpp MissedConversions.cpp Objections.cpp
          Substitutions.cpp Traits.cpp TypeShape.cpp UnownedSlots.cpp UserLine.cpp Verify.cpp
  USES model)
