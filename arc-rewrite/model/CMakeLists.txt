arc_stage(model
  SOURCES Conventions.cpp Declarator.cpp DialectVisitor.cpp Library.cpp Managed.cpp Ownership.cpp
          WrittenTypes.cpp
  USES parse)
