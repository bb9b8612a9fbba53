arc_stage(model
  SOURCES Conventions.cpp Declarator.cpp DialectVisitor.cpp ExplicitInstantiations.cpp
          Library.cpp Managed.cpp Ownership.cpp
          Syntax.cpp WrittenTypes.cpp
  USES parse)
