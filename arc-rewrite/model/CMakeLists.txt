arc_stage(model
  SOURCES Callbacks.cpp ConventionTable.cpp Conventions.cpp CountedTypes.cpp Declarator.cpp
          Destinations.cpp DialectVisitor.cpp ExplicitInstantiations.cpp ForeignCasts.cpp
          ForeignConvention.cpp ForeignRoles.cpp HeldSlots.cpp Keeping.cpp Libraries.cpp Library.cpp
          Locations.cpp Managed.cpp Names.cpp OverloadSets.cpp Ownership.cpp Syntax.cpp
          WrittenTypes.cpp
  USES parse)
