# The reports of ARC_DEBUG. Nothing else in the library refers to them, so a program links them only
# if one of its files asks.
target_sources(arc-objects PRIVATE
  CallStack.cpp
  Closures.cpp
  Cycles.cpp
  Exit.cpp
  Leaks.cpp
  Pools.cpp
  PrintCensus.cpp
  PrintGraphviz.cpp
  PrintLeaks.cpp
  Registry.cpp
  Requests.cpp
  Scan.cpp
  Settings.cpp
  SharedPointers.cpp
  Snapshot.cpp
  Start.cpp
  Symboliser.cpp
  Text.cpp
  Trace.cpp
  Zombies.cpp)
target_include_directories(arc-objects PRIVATE ../src)
