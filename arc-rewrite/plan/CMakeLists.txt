arc_stage(plan
  SOURCES CallDemands.cpp CallForms.cpp Callables.cpp Calls.cpp Classes.cpp Closures.cpp
          CountlessThis.cpp Demands.cpp EarlyStatics.cpp ExplicitInstantiations.cpp
          Expressions.cpp Flows.cpp ForeignCalls.cpp Functions.cpp HandOvers.cpp
          Instantiations.cpp KeptTemporaries.cpp Keywords.cpp LateInitialisers.cpp Locals.cpp
          Locks.cpp Plan.cpp PlanBuilder.cpp Returns.cpp Scopes.cpp Shelters.cpp SkippedCalls.cpp
          Sources.cpp ThisEscape.cpp Transfer.cpp Transfers.cpp TypeForms.cpp Types.cpp
          Variables.cpp WriteBacks.cpp
  USES check model)
