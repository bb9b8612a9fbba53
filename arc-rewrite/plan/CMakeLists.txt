arc_stage(plan
  SOURCES CallDemands.cpp CallForms.cpp Callables.cpp Calls.cpp Classes.cpp Closures.cpp
          Demands.cpp ExplicitInstantiations.cpp Expressions.cpp Flows.cpp ForeignCalls.cpp Locks.cpp Functions.cpp
          HandOvers.cpp Instantiations.cpp Keywords.cpp Locals.cpp Plan.cpp PlanBuilder.cpp
          Returns.cpp Scopes.cpp SkippedCalls.cpp Sources.cpp ThisEscape.cpp Transfer.cpp
          Transfers.cpp TypeForms.cpp Types.cpp Variables.cpp WriteBacks.cpp
          EarlyStatics.cpp KeptTemporaries.cpp LateInitialisers.cpp
  USES model)
