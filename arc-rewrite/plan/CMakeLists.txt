arc_stage(plan
  SOURCES CallForms.cpp Callables.cpp Calls.cpp Classes.cpp Closures.cpp Demands.cpp
          ExplicitInstantiations.cpp
          Expressions.cpp Flows.cpp Functions.cpp Instantiations.cpp Keywords.cpp Locals.cpp
          Plan.cpp PlanBuilder.cpp Returns.cpp Sources.cpp ThisEscape.cpp Transfer.cpp
          Transfers.cpp TypeForms.cpp Types.cpp Variables.cpp
  USES model)
