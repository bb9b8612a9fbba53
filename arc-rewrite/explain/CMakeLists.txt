arc_stage(explain
  SOURCES
    Actions.cpp Calls.cpp Closures.cpp Counting.cpp Drafts.cpp Exits.cpp Explain.cpp Expressions.cpp
    Listing.cpp Outline.cpp Owners.cpp Purpose.cpp Report.cpp Scopes.cpp Variables.cpp Wording.cpp
  USES cycles render)
